import { join } from 'node:path'
import license from 'rollup-plugin-license'
import { defineConfig } from 'tsdown'

// Our libraries are bundled, so that the tarball installs alone. What they depend on comes along, with its licences.
export default defineConfig({
  entry: 'src/main.ts',
  platform: 'node',
  fixedExtension: false,
  // write-file-atomic reads `__filename`, which an ES module lacks.
  shims: true,
  deps: { onlyBundle: false },
  plugins: [license({ thirdParty: { output: join(import.meta.dirname, 'dist/notices.txt') } })],
})
