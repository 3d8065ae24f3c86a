import { join } from 'node:path'
import license from 'rollup-plugin-license'
import { defineConfig, type Rolldown } from 'tsdown'
import { pageScript } from './src/ui/page-script.ts'

const notices = (file: string) => license({ thirdParty: { output: join(import.meta.dirname, 'dist', file) } })

/** The packed command has no bundler, and carries the panel's page ready made. */
const builtPage: Rolldown.Plugin = {
  name: 'built-page',
  load: {
    filter: { id: /[\\/]ui[\\/]page-script\.ts$/ },
    handler: async () =>
      `export const pageScript = async () => ${JSON.stringify(await pageScript([notices('page.notices.txt')]))}`,
  },
}

// Our libraries are bundled, so that the tarball installs alone. What they depend on comes along, with its licences.
export default defineConfig({
  entry: 'src/main.ts',
  platform: 'node',
  fixedExtension: false,
  // write-file-atomic reads `__filename`, which an ES module lacks.
  shims: true,
  deps: { onlyBundle: false },
  plugins: [builtPage, notices('notices.txt')],
})
