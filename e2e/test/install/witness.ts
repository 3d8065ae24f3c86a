// Preloaded into every Node process of an install. It notes the program that runs, and each path that it requests.
import { subscribe } from 'node:diagnostics_channel'
import { appendFileSync, existsSync, realpathSync } from 'node:fs'

function note(line: string): void {
  if (process.env.WITNESS_LOG) appendFileSync(process.env.WITNESS_LOG, `${line}\n`)
}

const [, program] = process.argv
if (program && existsSync(program)) note(`run ${realpathSync(program)}`)

// pnpm 10 requests with node:http, and pnpm 11 with undici.
for (const channel of ['http.client.request.start', 'undici:request:create']) {
  subscribe(channel, (message) => note(`get ${(message as { request: { path: string } }).request.path}`))
}
