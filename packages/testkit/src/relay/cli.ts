import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { text as readText } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { sessionAt } from '../dsh/client.ts'
import { signIn } from '../dsh/rpc.ts'
import { startWeb } from '../dsh/web.ts'
import { startModel } from '../model/server.ts'
import { waitFor } from '../wait-for.ts'
import { shownIn } from './page.ts'
import { pendingIds, publish, readPending, relayScript, writeReply } from './relay.ts'

const USAGE = `Play the model, and the user, of a real DSH.

  serve [--plugin <tarball>] [--workspace <dir>] [--preset <id>]
                         Start DSH Web with one session. Runs until "quit".
As the model:
  next [id]              Print the oldest request that awaits a reply, or that one.
  reply <id>             Answer it with JSON on stdin, then print the next:
                         {"text": "…", "calls": [{"name": "read", "args": {"file_path": "a.js"}}]}
As the user:
  say [text] [--to <member>]
                         Send a prompt or a /command (or stdin), to the session or on a member's page.
  read [--to <member>]   Print what has been said on that page.
  members                List the session's subagents.
  stop                   Press the session's Stop button.
  quit                   End DSH.

  --dir <dir>            The relay's files (default: AGENT_TEAM_RELAY, or .cache/relay).
  --wait <seconds>       How long to wait for a request (default: 5).`

const stringOption = { type: 'string' } as const

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      dir: stringOption,
      wait: stringOption,
      to: stringOption,
      plugin: stringOption,
      workspace: stringOption,
      preset: stringOption,
    },
  })
  const [command = 'help', ...words] = positionals
  const directory = resolve(values.dir ?? process.env.AGENT_TEAM_RELAY ?? '.cache/relay')
  const addressPath = join(directory, 'session.json')
  const quitPath = join(directory, 'quit')
  const waitSeconds = Number(values.wait ?? 5)
  if (!(waitSeconds >= 0)) throw new Error('--wait takes a number of seconds.')

  async function serve(): Promise<void> {
    for (const path of [addressPath, quitPath]) rmSync(path, { force: true })
    const model = await startModel(relayScript(directory))
    const { plugin, preset, workspace } = values
    const dsh = await startWeb({ model, plugin, preset, workspace: workspace && resolve(workspace) })
    publish(addressPath, JSON.stringify({ url: dsh.loginUrl, sessionId: (await dsh.newSession()).id }))
    console.log(`DSH is at ${dsh.loginUrl}, working in ${dsh.workspace}.`)
    await waitFor(() => existsSync(quitPath) || !dsh.process.running, { timeoutMs: Infinity, intervalMs: 200 })
    rmSync(addressPath)
    if (!dsh.process.running) throw new Error(`DSH exited.\n${dsh.output()}`)
    await dsh.stop()
    await model.close()
  }

  async function session() {
    await waitFor(() => existsSync(addressPath), { timeoutMs: 60_000, what: `"serve" to start in ${directory}` })
    const { url, sessionId } = JSON.parse(readFileSync(addressPath, 'utf8')) as { url: string; sessionId: string }
    await signIn(url)
    return sessionAt(new URL(url).origin, sessionId)
  }

  async function page() {
    const [main, to] = [await session(), values.to]
    if (to === undefined) return main
    const found = (await main.subagents()).findLast(
      ({ id, label = '' }) => id === to || label === to || label.split(/[\s:()]+/).includes(to),
    )
    if (!found) throw new Error(`No subagent is called ${to}. "members" lists them.`)
    return main.subagent(found.id)
  }

  async function next(wanted?: number): Promise<void> {
    const deadline = Date.now() + waitSeconds * 1000
    while (pendingIds(directory).length === 0 && Date.now() < deadline) await sleep(50)
    const waiting = pendingIds(directory)
    const id = wanted ?? waiting[0]
    if (id === undefined)
      return console.log(`No request came within ${waitSeconds} s. Run "next" again, or act as the user.`)
    if (!waiting.includes(id)) throw new Error(`Request ${id} awaits no reply.`)
    console.log(
      `${readPending(directory, id)}\n════ Answer with "reply ${id}". Awaiting a reply: ${waiting.join(', ')}.`,
    )
  }

  async function say(text: string): Promise<void> {
    if (text.startsWith('/') && values.to === undefined) {
      const result = await (await session()).command(text)
      console.log(`The command answered (${result.kind}): ${result.text ?? ''}\n`)
    } else {
      await (await page()).prompt(text)
    }
  }

  switch (command) {
    case 'serve':
      return serve()
    case 'next':
      return next(words[0] === undefined ? undefined : Number(words[0]))
    case 'reply':
      writeReply(directory, Number(words[0]), await readText(process.stdin))
      return next()
    case 'say':
      await say(words.length > 0 ? words.join(' ') : (await readText(process.stdin)).trim())
      return next()
    case 'read':
      return console.log(shownIn(await (await page()).history()).join('\n\n────\n\n'))
    case 'members':
      return console.table(await (await session()).subagents(), ['id', 'label', 'activity'])
    case 'stop':
      await (await session()).cancel()
      return
    case 'quit':
      writeFileSync(quitPath, '')
      await waitFor(() => !existsSync(addressPath), { what: '"serve" to end' })
      return
    case 'help':
      return console.log(USAGE)
    default:
      throw new Error(`There is no command "${command}".\n\n${USAGE}`)
  }
}

await main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error)
  process.exit(1)
})
