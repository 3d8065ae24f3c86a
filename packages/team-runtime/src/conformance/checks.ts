import { CAPTAIN_PROTOCOL, memberInstructions } from '../words/protocol.ts'
import { CAPTAIN_ID, type CheckReply, type CheckRequest, demand, type StartHost, Trial } from './trial.ts'

export interface HostCheck {
  id: keyof typeof OBLIGATIONS
  /** The obligation, as a test's title. */
  title: string
  /** Rejects with what the host did wrong. */
  run: () => Promise<void>
}

interface Obligation {
  title: string
  /** What the member's model answers, request by request. */
  replies: CheckReply[]
  verify: (trial: Trial) => Promise<void>
}

const update = (args: Record<string, unknown>) => ({ calls: [{ name: 'agent_teams_update_task', args }] })
const FINISH = update({ task_id: 't1', status: 'completed', output: 'Three.' })
const PROGRESS = update({ task_id: 't1', output: 'One.' })
const PROSE = { text: 'I have counted to three.' }

const holds = (request: CheckRequest | undefined, words: string) =>
  request?.messages.some(({ text }) => text.includes(words))

const OBLIGATIONS = {
  delivery: {
    title: 'adds the text of beforeStep to the conversation before the request',
    replies: [FINISH],
    async verify(trial) {
      demand(holds(trial.requests.ada[0], 'Task t1 for ada'), "The member's first request lacks its brief.")
      await trial.finished()
      demand(holds(trial.requests.captain.at(-1), 'Team digest'), "The captain's last request lacks its digest.")
    },
  },
  equipment: {
    title: 'gives the captain and a member their own tools and instructions',
    replies: [FINISH],
    async verify({ requests: { captain, ada }, ada: who, byTurn }) {
      // An agent with a loop of its own has a system prompt of its own too.
      const isTold = (request: CheckRequest | undefined, words: string) =>
        request?.system.includes(words) || (byTurn && holds(request, words))
      demand(isTold(captain[0], CAPTAIN_PROTOCOL), "The captain's system prompt lacks CAPTAIN_PROTOCOL.")
      demand(captain[0]?.tools.includes('agent_teams_create'), "The captain is not offered toolsFor('captain').")
      demand(isTold(ada[0], memberInstructions(who)), "The member's system prompt lacks its instructions.")
      demand(ada[0]?.tools.includes('agent_teams_update_task'), "The member is not offered toolsFor('member').")
      demand(!ada[0]?.tools.includes('agent_teams_create'), "The member is offered the captain's tools.")
    },
  },
  order: {
    title: 'calls beforeStep before each request, and afterStep with its usage before its tools run',
    replies: [PROGRESS, FINISH],
    async verify(trial) {
      await trial.finished()
      const own = trial.runtime.reports.filter(({ sessionId }) => sessionId === trial.ada.sessionId)
      const order = own.map(({ type }) => type).join(', ')
      const right = 'beforeStep, afterStep, call, beforeStep, afterStep, call'
      const isRight = order.startsWith(right) || (trial.byTurn && order.startsWith('beforeStep, afterStep, call, call'))
      demand(isRight, `Two requests were reported as ${order}, and not as ${right}.`)
      demand(
        trial.host.capabilities?.usage === false || trial.reports('afterStep').every(({ usage }) => usage),
        '`afterStep` was given no usage, so budgets would not hold.',
      )
    },
  },
  turns: {
    title: 'gives each turn a name of its own, and says what started each step',
    replies: [PROSE, PROGRESS, FINISH],
    async verify(trial) {
      await trial.finished()
      const [first, second, third] = trial.reports('beforeStep')
      demand(first?.turn !== second?.turn, 'Two turns had the same `turn`.')
      demand(second?.turn === third?.turn, 'Two steps of one turn differed in `turn`.')
      const inputs = [trial.reports('beforeStep', CAPTAIN_ID)[0], first, third].map((step) => step?.input).join(', ')
      demand(inputs === 'user, wake, other', `A message, a wake and a tool result were reported as ${inputs}.`)
    },
  },
  ending: {
    title: 'reports the end of each turn once, with its closing prose',
    replies: [PROSE, FINISH],
    async verify(trial) {
      await trial.until(() => trial.reports('turnEnded').length, '`turnEnded` did not follow a turn.')
      const { end } = trial.reports('turnEnded')[0] ?? {}
      demand(end?.kind === 'done' && end.prose === PROSE.text, 'A turn that ended in prose was not reported with it.')
      await trial.finished()
      const [begun, ended] = [trial.reports('beforeStep'), trial.reports('turnEnded')]
      const names = (reports: { turn: string }[]) => reports.map(({ turn }) => turn)
      demand(
        [...new Set(names(begun))].join() === names(ended).join(),
        'The turns that ended are not those that began.',
      )
    },
  },
  memory: {
    title: "keeps a member's conversation from one turn to the next",
    replies: [PROSE, FINISH],
    async verify(trial) {
      await trial.finished()
      const [, second] = trial.requests.ada
      demand(
        holds(second, 'Task t1 for ada') && holds(second, PROSE.text),
        'The second turn knew nothing of the first.',
      )
    },
  },
  endsTurn: {
    title: 'makes no further request after a tool result with endsTurn, or with delivery by turn runs no further tool',
    replies: [FINISH, PROGRESS],
    async verify(trial) {
      await trial.finished()
      demand(trial.byTurn || trial.requests.ada.length === 1, 'The member made a request after `endsTurn`.')
      demand(trial.reports('call').length === 1, 'The member called a tool after `endsTurn`.')
    },
  },
  prose: {
    title: 'passes on the prose that came with a tool call',
    replies: [{ ...FINISH, ...PROSE }],
    async verify(trial) {
      await trial.finished()
      demand(trial.reports('call')[0]?.prose === PROSE.text, "`call` was not given the response's prose.")
    },
  },
  refusal: {
    title: 'shows a refusal to the model, and goes on with the turn',
    replies: [update({ task_id: 't9', output: 'Nine.' }), FINISH],
    async verify(trial) {
      await trial.finished()
      demand(holds(trial.requests.ada[1], 'There is no task "t9"'), 'The model never saw the refusal.')
      demand(trial.reports('turnEnded').length === 1, 'A refusal ended the turn.')
    },
  },
  strayWake: {
    title: 'makes no request when beforeStep says not to proceed',
    replies: [FINISH],
    async verify(trial) {
      await trial.finished()
      const { host, ada, requests } = trial
      const before = requests.ada.length
      await host.wake(ada)
      await trial.until(() => trial.reports('beforeStep').at(-1)?.proceed === false, 'A wake led to no `beforeStep`.')
      await trial.until(() => !host.isRunning(ada.sessionId), 'A turn went on after `proceed: false`.')
      demand(requests.ada.length === before, 'A request was made after `proceed: false`.')
    },
  },
  running: {
    title: 'says whether a conversation is running, and resolves wake before the turn ends',
    replies: [FINISH, { fault: 'hang' }],
    async verify(trial) {
      await trial.finished()
      const { host, ada, runtime } = trial
      demand(trial.reports('beforeStep')[0]?.running, '`isRunning` is false during a turn.')
      demand(!host.isRunning('nobody'), '`isRunning` is true of an unknown conversation.')
      // With nobody leading, the only wake is this one.
      runtime.detach(CAPTAIN_ID)
      await runtime.act(ada.teamId, { type: 'send_message', to: ada.name, content: 'Are you there?' })
      const before = trial.requests.ada.length
      let accepted = false
      host.wake(ada).then(
        () => (accepted = true),
        () => {},
      )
      await trial.until(
        () => accepted && trial.requests.ada.length > before,
        '`wake` did not resolve while the turn ran.',
      )
      demand(host.isRunning(ada.sessionId), '`isRunning` is false during a request.')
      host.interrupt(ada)
    },
  },
  interrupt: {
    title: 'ends a hung request on interrupt, which is harmless for an idle or unknown conversation',
    replies: [{ fault: 'hang' }],
    async verify(trial) {
      const { host, ada } = trial
      host.interrupt(ada)
      await trial.until(() => trial.reports('turnEnded').length, 'An interrupted turn did not end.')
      const kind = trial.reports('turnEnded')[0]?.end.kind
      demand(kind === 'interrupted', `An interrupted turn was reported as ${kind}.`)
      await trial.until(() => !host.isRunning(ada.sessionId), '`isRunning` stays true after an interrupt.')
      host.interrupt(ada)
      host.interrupt({ ...ada, sessionId: 'nobody' })
    },
  },
  failure: {
    title: 'reports a failed request, and can be woken again',
    replies: [{ fault: 'error' }, FINISH],
    async verify(trial) {
      await trial.until(() => trial.reports('turnEnded').length, 'A turn whose request failed did not end.')
      const kind = trial.reports('turnEnded')[0]?.end.kind
      demand(kind === 'failed', `A turn whose request failed was reported as ${kind}.`)
      await trial.finished()
    },
  },
} satisfies Record<string, Obligation>

/** The obligations of a `Host`, as tests for any runner. `timeoutMs` bounds each wait for the host. */
export function hostChecks(start: StartHost, { timeoutMs = 10_000 } = {}): HostCheck[] {
  return (Object.keys(OBLIGATIONS) as HostCheck['id'][]).map((id) => {
    const { title, replies, verify }: Obligation = OBLIGATIONS[id]
    async function run() {
      const trial = new Trial(timeoutMs)
      try {
        await trial.begin(start, replies)
        await verify(trial)
      } finally {
        await trial.close()
      }
    }
    return { id, title, run }
  })
}
