// A process of its own that uses the store: `writer.ts <job> <state folder> <name>`. It reports a line at a time.
import { once } from 'node:events'
import fs, { writeSync } from 'node:fs'
import { isTeamError } from '../../src/errors.ts'
import { FileStore, migrateWorkspace } from '../../src/node/index.ts'
import { change, count, send } from './teams.ts'

const [job = '', stateDir = '', name = ''] = process.argv.slice(2)
const store = new FileStore(stateDir)
const say = (line: string) => writeSync(1, `${line}\n`)
const hang = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)
const sayRefusal = (error: unknown) => say(isTeamError(error) ? `${error.code}: ${error.message}` : String(error))

const jobs: Record<string, () => Promise<unknown>> = {
  async race() {
    await store.update('a', (team) => {
      if (team.tasks[0]?.assignee) return undefined
      say('claimed')
      return change((draft) => Object.assign(draft.tasks[0] ?? {}, { assignee: name }))(team)
    })
    for (let n = 0; n < 100; n++) await store.update('a', count)
  },
  async hold() {
    store.lead('a')
    await store.update('a', () => {
      say('holding')
      hang()
      return undefined
    })
  },
  async churn() {
    for (let n = 0; ; n++) {
      const mark = `${name}-${n}`
      const results = [{ file: `${mark}.md`, text: mark }]
      await store.update(
        'a',
        change((team) => team.chatter++, [mark], results),
      )
      say(`team ${mark}`)
      await store.document('list.json').update((list) => [...((list ?? []) as string[]), mark])
      say(`document ${mark}`)
    }
  },
  async idle() {
    store.watch('a', () => {})
    say(store.lead('a') ? 'leading' : 'not leading')
  },
  async overflow() {
    const long = 'x'.repeat(200_000)
    await store
      .update(
        'a',
        change((team) => Object.assign(team, { goal: long })),
      )
      .catch(sayRefusal)
    await store.update('a', send(long)).catch(sayRefusal)
  },
  async overflowDocument() {
    await store
      .document('x.json')
      .update(() => 'x'.repeat(200_000))
      .catch(sayRefusal)
  },
  async dieBeforeRename() {
    Object.assign(fs, { rename: () => process.kill(process.pid, 'SIGKILL') })
    await store.document('x.json').update(() => name)
  },
  async shutDownWhileWriting() {
    const { rename } = fs
    const stopping = once(process, 'SIGTERM')
    const alive = setInterval(() => {}, 1000)
    Object.assign(fs, {
      rename(...args: Parameters<typeof rename>) {
        process.kill(process.pid, 'SIGTERM')
        void stopping.then(() => rename(...args))
      },
    })
    await store.document('x.json').update(() => name)
    clearInterval(alive)
  },
  async unprivileged() {
    // Permissions do not bind root.
    if (process.getuid?.() === 0) process.setuid?.(65_534)
    await store.update('a', count).catch(sayRefusal)
    say(store.read('a').name)
  },
  async migrate() {
    say(JSON.stringify(await migrateWorkspace(stateDir)))
  },
}

say('ready')
await once(process.stdin.resume(), 'end')
await jobs[job]?.()
