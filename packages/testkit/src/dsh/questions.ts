// DSH's question prompt, answered over the streams that its page listens to.
import { isLaterLine, loginHeaders, rpc } from './rpc.ts'

interface Asked {
  id: string
  header?: string
  question: string
  options?: { label: string }[]
}

export interface Question extends Asked {
  /** Picks the option with this label. */
  choose(label: string): Promise<void>
}

/** Of rc.8, or else of a later line. */
interface Frame {
  rpcId?: string
  payload?: { type: string; sessionId?: string; questions?: Asked[] }
  value?: { clientId?: string; eventId?: string; agentId?: string; request?: { questions?: Asked[] } }
}

function openStream(url: string): WebSocket {
  const later = isLaterLine(url)
  const address = `${url.replace('http', 'ws')}/api/${later ? 'remote' : 'events'}.mux`
  // Node's takes headers, which the browser's type of the same name does not show.
  const socket = Reflect.construct(WebSocket, [address, { headers: loginHeaders(url) }]) as WebSocket
  const open = { type: 'open', streamId: 'questions', endpoint: '$events', payload: { args: {} } }
  if (later) socket.addEventListener('open', () => socket.send(JSON.stringify(open)))
  return socket
}

async function respond(url: string, rpcId: string | undefined, value: object): Promise<void> {
  const body = JSON.stringify({ type: 'client-response', rpcId, result: { ok: true, value } })
  const response = await fetch(`${url}/api/respond`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  })
  const text = await response.text()
  if (!text.includes('"accepted":true')) throw new Error(`DSH did not take the answer: ${text}`)
}

/** Waits until the session has a question open. DSH sends each new listener those that are. */
export function nextQuestion(url: string, sessionId: string): Promise<Question> {
  const socket = openStream(url)
  let clientId: string | undefined
  return new Promise((resolve, reject) => {
    socket.addEventListener('close', () => reject(new Error("DSH closed its page's stream before it asked anything.")))
    socket.addEventListener('message', ({ data }) => {
      const { rpcId, payload, value } = JSON.parse(String(data)) as Frame
      clientId ??= value?.clientId
      const [asked] = payload?.questions ?? value?.request?.questions ?? []
      if (!asked || (payload?.sessionId ?? value?.agentId) !== sessionId) return
      resolve({
        ...asked,
        async choose(label) {
          const answer = { answers: [{ id: asked.id, selected: [label] }] }
          const args = { clientId, eventId: value?.eventId, outcome: { kind: 'result', value: answer } }
          await (value ? rpc(url, '$events/result', { args }) : respond(url, rpcId, { sessionId, answer }))
          socket.close()
        },
      })
    })
  })
}
