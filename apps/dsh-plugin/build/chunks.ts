// DSH's page loads one classic script, which hands its loader a CommonJS factory. What the panel imports with
// `import()` becomes chunks, which the adapter's `chunkImporter` fetches from the plugin's routes.
import type { Rolldown } from 'tsdown'
import manifest from '../package.json' with { type: 'json' }

const ENTRY = 'client.js'
const IMPORT_CHUNK = '__importChunk'
/** What rolldown makes of `import()` in CommonJS. */
const DYNAMIC_IMPORT = /Promise\.resolve\(\)\.then\(\(\) => require\("\.\/(chunk-[^"]+)"\)\)/g

export const WRAPPED_OUTPUT: Rolldown.OutputOptions = {
  entryFileNames: ENTRY,
  // With the hash, a page of an earlier version gets the very code that it was built with, or none.
  chunkFileNames: 'chunk-[name]-[hash].js',
  sanitizeFileName: (name) => name.replaceAll(/[^\w-]/g, '_'),
  postBanner: ({ isEntry }) =>
    isEntry
      ? `window.__ModuleLoader__.load({ id: '${manifest.name}', factory(require) { const exports = {};`
      : `document.currentScript.factory = (require, exports, ${IMPORT_CHUNK}) => {`,
  postFooter: ({ isEntry }) =>
    isEntry
      ? `; const ${IMPORT_CHUNK} = exports.chunkImporter(require, { '${ENTRY}': exports });
return { apply: exports.apply, inject: exports.inject } } })`
      : '}',
}

export const chunksOnDemand: Rolldown.Plugin = {
  name: 'chunks-on-demand',
  renderChunk(code, { fileName, isEntry, imports, dynamicImports }, _, { chunks }) {
    const isChunk = (name: string) => name in chunks && name !== ENTRY
    if (isEntry && imports.some(isChunk)) this.error(`${ENTRY} cannot start without ${imports.find(isChunk)}.`)
    const left = new Set(dynamicImports.filter(isChunk))
    const rewritten = code.replaceAll(DYNAMIC_IMPORT, (_, wanted: string) => {
      left.delete(wanted)
      const needed = new Set([wanted])
      for (const name of needed) for (const next of chunks[name]?.imports.filter(isChunk) ?? []) needed.add(next)
      return `${IMPORT_CHUNK}(${JSON.stringify([...needed])})`
    })
    if (left.size > 0) this.error(`The import of ${[...left].join(', ')} in ${fileName} has an unknown form.`)
    return rewritten
  },
}
