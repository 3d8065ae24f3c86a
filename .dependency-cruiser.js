/** The libraries that each library's source may import. */
const ARROWS = {
  'team-kernel': [],
  scheduler: ['team-kernel'],
  'retro-engine': ['team-kernel'],
  'git-checkouts': [],
  'team-runtime': ['team-kernel', 'scheduler', 'retro-engine', 'git-checkouts'],
  'panel-ui': ['team-runtime'],
  'team-routes': ['team-kernel', 'team-runtime'],
  'acp-adapter': ['team-kernel', 'team-runtime', 'git-checkouts'],
  'dsh-adapter': ['team-kernel', 'team-runtime', 'team-routes', 'acp-adapter', 'panel-ui'],
  testkit: [],
}
const CORE = '^packages/(team-kernel|scheduler|retro-engine|git-checkouts|team-runtime)/'
const TEXT = '^packages/team-runtime/src/text/'
const SOURCE = '^(packages|apps)/[^/]+/src/'
const NODE_ENTRY = '^packages/[^/]+/src/node/'
const OURS = '^(packages|apps|examples|e2e|bench|scripts)/'
const DSH = '(^|/)@deepseek-ai/'

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to })

export default {
  forbidden: [
    ...Object.entries(ARROWS).map(([library, allowed]) =>
      forbid(
        `arrows-of-${library}`,
        `${library} may import ${allowed.join(', ') || 'none of our other packages'}.`,
        { path: library === 'testkit' ? '^packages/testkit/' : `^packages/${library}/src/` },
        { path: OURS, pathNot: `^packages/(${[library, ...allowed].join('|')})/` },
      ),
    ),
    forbid(
      'panel-sees-only-views',
      'The panel imports the runtime through its /view and /text entries alone.',
      { path: '^packages/panel-ui/src/' },
      { path: '^packages/team-runtime/', pathNot: '^packages/team-runtime/src/(view/types|text/index)\\.ts$' },
    ),
    forbid(
      'panel-imports-only-types',
      'Any value but the wording in /text would bring the runtime into the browser bundle.',
      { path: ['^packages/panel-ui/src/', TEXT] },
      { path: CORE, pathNot: TEXT, dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'node-modules-stay-in-node-entries',
      'The core libraries and the panel run in a browser, their /node entries aside.',
      { path: [`${CORE}src/`, '^packages/panel-ui/src/'], pathNot: NODE_ENTRY },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'node-code-stays-in-node-entries',
      'Importing a /node entry, or a package that needs Node, would break the main entry in a browser.',
      { path: `${CORE}src/`, pathNot: NODE_ENTRY },
      { path: [NODE_ENTRY, '/node_modules/(fs-native-extensions|write-file-atomic)/'] },
    ),
    forbid(
      'no-dsh-at-run-time',
      'The plugin runs on several DSH releases, so it uses what the host passes in and imports none of them.',
      {},
      { path: DSH, dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'core-needs-no-dsh',
      'The core libraries and the routes, their tests included, know neither DSH nor its launcher.',
      { path: [CORE, '^packages/team-routes/'] },
      { path: [DSH, '^packages/(testkit|dsh-adapter)/'] },
    ),
    forbid(
      'no-test-code-in-source',
      'What is shipped imports no test code.',
      { path: SOURCE, pathNot: '^(packages/testkit|apps/panel-preview)/' },
      { path: ['^packages/testkit/', '^(packages|apps)/[^/]+/test/'] },
    ),
    forbid(
      'packages-by-name',
      'Source imports another package by its name, not by a relative path.',
      { path: '^((?:packages|apps)/[^/]+)/src/' },
      { path: OURS, pathNot: '^$1/', dependencyTypes: ['local'], dependencyTypesNot: ['aliased'] },
    ),
    forbid(
      'no-cycles',
      'Modules that need each other, if only for types, cannot be read one after the other.',
      {},
      {
        circular: true,
      },
    ),
    forbid(
      'resolvable',
      'An import that does not resolve would slip past every other rule.',
      {},
      {
        couldNotResolve: true,
      },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: {
      path: ['^(packages|apps)/[^/]+/(dist|lib|storybook-static)/', '/fixtures/', '^examples/sample-project/'],
    },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'types', 'default'] },
  },
}
