// What one changed task of a large board costs the panel, on real DSH in Chromium.
import { execFileSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { ROUTE_PREFIX } from '@agent-team/dsh-adapter/wire'
import {
  gate,
  isMember,
  launchChromium,
  openConversation,
  PLUGIN_TARBALL,
  teamModel,
  waitFor,
} from '@agent-team/testkit'
import { median, ms, repeat, table } from './figures.ts'
import { withDsh } from './web.ts'

const TASKS = 2000
const WIDTH = 20
const MEMBERS = ['ada', 'bo', 'cy', 'di']
const DONE_FIRST = 200
const ROUNDS = 7
const TABS = ['Team', 'Tasks', 'Changes', 'Graph', 'Timeline', 'Messages', 'Practices']
/** Long enough for a drawing to end, and for DSH's own page to be done with a member's turn. */
const SETTLE_MS = 400

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`

const tasks = Array.from({ length: TASKS }, (_, at) => ({
  key: `k${at}`,
  subject: `Move part ${at + 1} of the billing service to the new ledger`,
  dependencies: at < WIDTH ? [] : [`k${at - WIDTH}`, `k${at - WIDTH - (at % WIDTH) + ((at + 1) % WIDTH)}`],
}))

export async function panel(): Promise<void> {
  const held: (() => void)[] = []
  let started = 0
  const script = teamModel({
    plan: { name: 'board', mode: 'light', members: MEMBERS.map((name) => ({ name })), tasks },
    async override({ brief }) {
      if (!brief || ++started <= DONE_FIRST) return undefined
      const turn = gate()
      held.push(turn.open)
      return turn.opened.then(() => undefined)
    },
  })
  const allHeld = () => held.length === MEMBERS.length

  await withDsh({}, async (play, web) => {
    const { sessionId } = await play(script, '/agent-teams Work.', (log) => log.some(isMember) && allHeld())
    await using browser = await launchChromium()
    const { page, panel } = await openConversation(browser, web, sessionId)
    const devtools = await page.context().newCDPSession(page)
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
    // DSH's own spinners would count as the panel's drawing.
    await page.addStyleTag({ content: ':not(.atp *) { animation: none !important }' })
    const busyMs = async () =>
      1000 *
      ((await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ??
        NaN)
    const isState = (url: URL | string) => String(url).includes(`${ROUTE_PREFIX}/state`)
    // The poll is held back while a task ends, so that what follows it is the panel's work alone.
    let polls: Promise<void> | undefined
    await page.route(isState, async (route) => {
      await polls
      await route.continue()
    })

    async function change() {
      const pause = gate()
      polls = pause.opened
      await page.waitForRequest((request) => isState(request.url()))
      held.shift()?.()
      await waitFor(allHeld)
      await sleep(SETTLE_MS)
      const answer = page.waitForResponse((response) => isState(response.url()) && response.status() === 200)
      const before = await busyMs()
      pause.open()
      const bytes = (await (await answer).body()).length
      await sleep(SETTLE_MS)
      return { bytes, drawing: (await busyMs()) - before }
    }

    const columns: Record<string, Record<string, string>> = {}
    for (const name of [...TABS, "A task's page"]) {
      await panel.getByRole('tab', { name: TABS.includes(name) ? name : 'Tasks' }).click()
      if (!TABS.includes(name)) await panel.locator('.atp-row').first().click()
      await sleep(2000)
      const rounds = await repeat(ROUNDS, change)
      const drawing = rounds.map((round) => round.drawing)
      columns[name] = {
        'On the wire, at most': kilobytes(Math.max(...rounds.map(({ bytes }) => bytes))),
        Drawing: ms(median(drawing)),
        'Drawing, at most': ms(Math.max(...drawing)),
      }
    }
    table(columns)
  })
  const bundle = execFileSync('tar', ['-xzOf', PLUGIN_TARBALL, 'package/lib/client.js'], { maxBuffer: 2 ** 25 })
  console.log(`\nWhat loads with DSH: ${kilobytes(gzipSync(bundle).length)} gzipped.`)
}
