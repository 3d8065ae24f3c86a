import { join } from 'node:path'
import license from 'rollup-plugin-license'
import { defineConfig } from 'tsdown'
import { chunksOnDemand, WRAPPED_OUTPUT } from './build/chunks.ts'

/**
 * Writes the licences of the packages that a bundle holds beside it. One that is not permissive fails the build.
 * With "license" in the name of any file, pnpm would leave our own LICENSE out of the tarball.
 */
const notices = (bundle: string) =>
  license({
    thirdParty: {
      output: join(import.meta.dirname, 'lib', `${bundle}.notices.txt`),
      allow: {
        test: 'MIT OR ISC OR BSD-2-Clause OR BSD-3-Clause OR Apache-2.0 OR BlueOak-1.0.0',
        failOnViolation: true,
        failOnUnlicensed: true,
      },
    },
  })

export default defineConfig([
  // Everything is bundled but fs-native-extensions, a dependency because it finds its binary by its own path.
  {
    entry: { index: 'src/index.ts' },
    outDir: 'lib',
    platform: 'node',
    fixedExtension: false,
    // write-file-atomic reads `__filename`, which an ES module lacks.
    shims: true,
    dts: false,
    deps: { onlyBundle: false },
    plugins: [notices('index.js')],
  },
  // The page provides React.
  {
    entry: { client: 'src/client.ts' },
    outDir: 'lib',
    format: 'cjs',
    // tsdown takes any CommonJS build to be for Node, unless told in this way.
    platform: 'neutral',
    // What the entry shares with a chunk stays in the entry.
    inputOptions: { platform: 'browser', preserveEntrySignatures: 'allow-extension' },
    target: 'es2023',
    // "use client" means nothing here.
    checks: { moduleLevelDirective: false },
    minify: true,
    dts: false,
    // Its main entry has its dependencies built in, used or not, and without their licences.
    alias: { 'react-diff-view': 'react-diff-view/esm/index.js' },
    define: { 'process.env.NODE_ENV': '"production"' },
    deps: { onlyBundle: false, neverBundle: ['react', 'react/jsx-runtime', 'react-dom'] },
    plugins: [notices('client.js'), chunksOnDemand],
    outputOptions: WRAPPED_OUTPUT,
  },
])
