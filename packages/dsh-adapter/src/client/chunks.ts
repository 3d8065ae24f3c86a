// DSH's page loads one script for a plugin. The plugin's build has the rest fetched through this, when first needed.
import { inPageLanguage, TIMEOUT_MS } from '@agent-team/team-routes/client'
import { CHUNK_PATH } from '../wire.ts'
import { addressOf, request } from './request.ts'

type Require = (name: string) => unknown
/** Is given every chunk that is needed, with the wanted one first, and resolves to that one's exports. */
type ImportChunk = (names: [string, ...string[]]) => Promise<unknown>
/** A chunk is a CommonJS module. It leaves itself on its script element, as `factory`. */
type Factory = (require: Require, exports: object, importChunk: ImportChunk) => void

function runScript(address: URL): Promise<Factory | undefined> {
  const script: HTMLScriptElement & { factory?: Factory } = document.createElement('script')
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer)
      script.remove()
      resolve(script.factory)
    }
    const timer = setTimeout(end, TIMEOUT_MS)
    script.addEventListener('load', end)
    script.addEventListener('error', end)
    script.src = address.href
    document.head.append(script)
  })
}

async function fetchChunk(name: string): Promise<Factory> {
  const path = `${CHUNK_PATH}?name=${name}`
  const factory = await runScript(addressOf(path))
  if (factory) return factory
  // A script's failure has no cause. Asked again in this way, the route gives one.
  await request(path, {}, 'javascript')
  throw new Error(inPageLanguage('This part of the panel did not load.', '面板的这一部分未能加载。'))
}

/** `loaded` has the exports of the script that DSH loads, by its file name. `pageRequire` gives the page's React. */
export function chunkImporter(pageRequire: Require, loaded: Record<string, object>): ImportChunk {
  const factories = new Map<string, Factory>()
  const modules = new Map(Object.entries(loaded))

  function require(path: string): unknown {
    if (!path.startsWith('./')) return pageRequire(path)
    const name = path.slice('./'.length)
    if (modules.has(name)) return modules.get(name)
    const exports = {}
    // Set first, for chunks that need each other.
    modules.set(name, exports)
    try {
      factories.get(name)?.(require, exports, importChunk)
    } catch (error) {
      modules.delete(name)
      throw error
    }
    return exports
  }

  const importChunk: ImportChunk = async (names) => {
    const missing = names.filter((name) => !factories.has(name))
    await Promise.all(missing.map(async (name) => factories.set(name, await fetchChunk(name))))
    return require(`./${names[0]}`)
  }
  return importChunk
}
