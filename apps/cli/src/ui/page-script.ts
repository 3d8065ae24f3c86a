// Run from source, the command bundles its page here. The build puts the result in this module's place.
import { join } from 'node:path'
import { Rolldown } from 'tsdown'

/** The page as one script, with React and the panel in it. */
export async function pageScript(plugins?: Rolldown.RolldownPluginOption): Promise<string> {
  const { output } = await Rolldown.build({
    input: join(import.meta.dirname, 'page/main.tsx'),
    cwd: import.meta.dirname,
    platform: 'browser',
    // Its main entry has its dependencies built in, used or not, and without their licences.
    resolve: { alias: { 'react-diff-view': 'react-diff-view/esm/index.js' } },
    transform: { target: 'es2023', define: { 'process.env.NODE_ENV': '"production"' } },
    // "use client" means nothing here.
    checks: { moduleLevelDirective: false, pluginTimings: false },
    plugins,
    write: false,
    output: { minify: true, codeSplitting: false },
  })
  return output[0].code
}
