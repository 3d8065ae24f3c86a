// What points each agent at the scripted model, and keeps it from fetching anything.

export interface AgentSettings {
  /** By their paths in the home. */
  files: Record<string, string>
  env?: Record<string, string>
}

/** The second is for tests of the choice of a model. */
const MODELS = ['scripted', 'scripted-2']
const OPENCODE_OFF = ['AUTOUPDATE', 'MODELS_FETCH', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD', 'SHARE']

export const opencodeSettings = (modelUrl: string): AgentSettings => ({
  files: {
    '.config/opencode/opencode.json': JSON.stringify({
      $schema: 'https://opencode.ai/config.json',
      model: `testkit/${MODELS[0]}`,
      enabled_providers: ['testkit'],
      provider: {
        testkit: {
          npm: '@ai-sdk/openai-compatible',
          options: { baseURL: modelUrl, apiKey: 'scripted' },
          models: Object.fromEntries(MODELS.map((name) => [name, {}])),
        },
      },
      agent: { title: { disable: true } },
      // It would run git several times around every request.
      snapshot: false,
    }),
    // With these two it takes its plugin library for installed, which it would otherwise fetch at every start.
    '.config/opencode/node_modules/.keep': '',
    '.config/opencode/package-lock.json': JSON.stringify({
      packages: { '': { dependencies: { '@opencode-ai/plugin': '*' } } },
    }),
  },
  env: Object.fromEntries(OPENCODE_OFF.map((feature) => [`OPENCODE_DISABLE_${feature}`, '1'])),
})

/** On a model that it does not know, Codex opens every turn with a warning among the model's own words. */
const codexModel = (slug: string, priority: number) => ({
  slug,
  display_name: slug,
  priority,
  base_instructions: 'You are a coding agent.',
  visibility: 'list',
  supported_in_api: true,
  shell_type: 'unified_exec',
  context_window: 272_000,
  truncation_policy: { mode: 'tokens', limit: 10_000 },
  supported_reasoning_levels: [],
  supports_reasoning_summaries: false,
  support_verbosity: false,
  supports_parallel_tool_calls: false,
  experimental_supported_tools: [],
})

export const codexSettings = (modelUrl: string): AgentSettings => ({
  files: {
    '.codex/models.json': JSON.stringify({ models: MODELS.map(codexModel) }),
    '.codex/config.toml': `model = "${MODELS[0]}"
model_provider = "testkit"
model_catalog_json = "models.json"
sandbox_mode = "workspace-write"
approval_policy = "on-request"
# Its sandbox would leave an empty .git there.
sandbox_workspace_write = { exclude_slash_tmp = true, exclude_tmpdir_env_var = true }
analytics.enabled = false
skills.bundled.enabled = false
features = { apps = false, plugins = false, shell_snapshot = false }

[model_providers.testkit]
name = "testkit"
base_url = ${JSON.stringify(modelUrl)}
wire_api = "responses"
# It would take seven seconds to report a scripted fault.
request_max_retries = 0
stream_max_retries = 0
`,
  },
})
