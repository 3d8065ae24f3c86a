import { once } from 'node:events'
import { print, printError } from '../terminal.ts'
import { openTeams, type Place, stateDirOf } from '../workspace.ts'
import { serveUi } from './serve.ts'
import { STAND_IN } from './stand-in.ts'

export interface UiOptions extends Place {
  port?: number
}

/** Only the address goes to the standard output. */
export async function ui(options: UiOptions): Promise<void> {
  const runtime = openTeams(options, STAND_IN)
  const server = await serveUi(runtime, options)
  const listening = new AbortController()
  const stopped = Promise.race(['SIGINT', 'SIGTERM'].map((name) => once(process, name, listening)))
  printError(`The panel for ${stateDirOf(options)} is at this address until you press Ctrl-C. Keep it to yourself.`)
  print(server.url)
  await stopped
  // A second signal ends the process at once.
  listening.abort()
  await server.close()
  await runtime.close()
}
