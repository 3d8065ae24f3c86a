// The calls that DSH's own page makes.
import { type WaitOptions, waitFor } from '../wait-for.ts'
import { nextQuestion } from './questions.ts'
import { isLaterLine, rpc } from './rpc.ts'

export interface SessionEvent {
  type: string
  seq: number
  data: Record<string, unknown>
}

export interface Subagent {
  id: string
  label?: string
  activity?: 'running' | 'inactive'
}

export interface CommandResult {
  kind: 'success' | 'error'
  text?: string
}

/** An image, or from 0.1.5 a file that `upload` has stored. */
export type Attachment =
  { type: 'image'; mediaType: string; data: string; name?: string } | { type: 'file'; receiptId: string }

type Address = { sessionId: string } | { parentSessionId: string; childSessionId: string; mode: string }

interface HistoryPage {
  events: { event: SessionEvent }[]
  hasMore: boolean
}

interface SessionRow {
  sessionId: string
  running: boolean
  origin?: string
  parentSessionId?: string
  projections?: { values: { subagent?: { label?: string } } }
}

const listSessions = async (url: string) => (await rpc<{ items: SessionRow[] }>(url, 'session.list')).items

/** The events before `beforeSeq`, or the latest ones. */
async function historyPage(url: string, place: Address, beforeSeq: number | undefined): Promise<HistoryPage> {
  const kind = 'sessionId' in place ? 'session' : 'subagent'
  if (!isLaterLine(url)) return rpc(url, `${kind}.history`, { ...place, beforeSeq })
  const read = (throughSeq: number) =>
    rpc<{ records: HistoryPage['events']; hasMore: boolean }>(url, 'session.page', {
      address: { kind, ...place },
      throughSeq,
      beforeSeq,
    })
  // DSH's page learns where the log ends from a stream. A call that asks for too much is told the same.
  const { records, hasMore } = await read(2 ** 31).catch((error: Error) => {
    const end = /past cursor (-?\d+)/.exec(error.message)?.[1]
    return end === undefined ? Promise.reject(error) : read(Number(end))
  })
  return { events: records, hasMore }
}

async function subagentsOf(url: string, parentSessionId: string): Promise<Subagent[]> {
  if (!isLaterLine(url)) return (await rpc<{ entries: Subagent[] }>(url, 'subagent.list', { parentSessionId })).entries
  return (await listSessions(url))
    .filter((row) => row.origin === 'subagent' && row.parentSessionId === parentSessionId)
    .map(({ sessionId, running, projections }) => ({
      id: sessionId,
      label: projections?.values.subagent?.label,
      activity: running ? 'running' : 'inactive',
    }))
}

/** The prose of each assistant message that has some. */
export function answersIn(events: SessionEvent[]): string[] {
  return events
    .filter(({ type }) => type === 'assistant/message')
    .map(({ data }) => (data.message as { content: { type: string; text?: string }[] }).content)
    .map((blocks) => blocks.flatMap((block) => (block.type === 'text' ? block.text : [])).join(''))
    .filter((text) => text !== '')
}

/** What a session's page and a subagent's page have in common. */
function conversation(url: string, address: Address) {
  async function history(): Promise<SessionEvent[]> {
    let events: SessionEvent[] = []
    for (let more = true; more; ) {
      const page = await historyPage(url, address, events[0]?.seq)
      events = [...page.events.map(({ event }) => event), ...events]
      more = page.hasMore
    }
    return events
  }
  const answers = async () => answersIn(await history())
  /** Waits for an assistant message that contains or matches `expected`, and returns it. */
  const waitForAnswer = (expected: string | RegExp = '', options?: WaitOptions) =>
    waitFor(
      async () =>
        (await answers()).findLast((text) =>
          typeof expected === 'string' ? text.includes(expected) : expected.test(text),
        ),
      { what: `an answer with "${String(expected)}"`, intervalMs: 100, ...options },
    )
  return { history, answers, waitForAnswer }
}

/** A handle on a session. It holds no connection, so it outlives a restart. */
export function sessionAt(url: string, sessionId: string) {
  const content = (text: string) => [{ type: 'text', text }]
  return {
    id: sessionId,
    ...conversation(url, { sessionId }),
    running: async () => (await listSessions(url)).some((row) => row.sessionId === sessionId && row.running),
    prompt: (text: string, mode: 'queue' | 'steer' = 'queue') =>
      rpc(url, 'session.prompt', { sessionId, mode, content: content(text) }),
    /** Runs a slash command, such as `/agent-teams status`. */
    async command(line: string, attachments: Attachment[] = []): Promise<CommandResult> {
      const args = { agentId: sessionId, line, images: attachments }
      const execution = await rpc<{ result: CommandResult } | undefined>(url, 'commands/execute', { args })
      if (!execution) throw new Error(`DSH knows no such command: ${line}`)
      return execution.result
    },
    async upload(name: string, text: string): Promise<Attachment> {
      const args = { agentId: sessionId, request: { name, data: Buffer.from(text).toString('base64') } }
      const { receiptId } = await rpc<{ receiptId: string }>(url, 'fileUploads/upload', { args })
      return { type: 'file', receiptId }
    },
    /** Waits for a prompt that asks the user something. */
    question: () => nextQuestion(url, sessionId),
    /** The page's Stop button. */
    cancel: () => rpc(url, 'session.cancel', { sessionId }),
    selectModel: (route: { provider?: string; model: string; reasoningEffort?: string }) =>
      rpc(url, 'session.selectModel', { sessionId, provider: 'deepseek-official', ...route }),
    subagents: () => subagentsOf(url, sessionId),
    subagent(childSessionId: string) {
      const address = { parentSessionId: sessionId, childSessionId, mode: 'continuable' }
      return {
        id: childSessionId,
        ...conversation(url, address),
        prompt: (text: string) => rpc(url, 'subagent.prompt', { ...address, content: content(text) }),
        interrupt: () => rpc(url, 'subagent.interrupt', address),
      }
    },
  }
}

export type Session = ReturnType<typeof sessionAt>
