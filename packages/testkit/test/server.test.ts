import { countTokens } from 'gpt-tokenizer/encoding/o200k_base'
import { describe, expect, it } from 'vitest'
import { call, gate, startModel, totalTokens, waitFor } from '../src/index.ts'
import { ask, messageOf, modelFor, toolsNamed, user } from './client.ts'

const streamed = { stream: true }

describe('the scripted model', () => {
  it('answers with text and calls, and reads their results back', async () => {
    const model = await modelFor(() => ({ text: 'Looking.', calls: [call('read', { file_path: 'a' })] }))
    const message = await messageOf(ask(model))
    expect(message).toMatchObject({
      content: 'Looking.',
      tool_calls: [{ function: { name: 'read', arguments: '{"file_path":"a"}' } }],
    })

    const result = { role: 'tool', tool_call_id: message.tool_calls?.[0]?.id, content: 'Error: gone' }
    await ask(model, { messages: [user('Hello'), message, result, user('Current runtime context. …')] })
    expect(model.requests[1]).toMatchObject({
      lastUserText: 'Hello',
      fresh: [{ role: 'tool' }, { role: 'context' }],
      toolResults: [{ name: 'read', args: { file_path: 'a' }, isError: true }],
    })
  })

  it("answers DSH's title requests itself and does not count them", async () => {
    const model = await modelFor(() => 'From the script.', { title: 'A title' })
    expect(await messageOf(ask(model, { tools: undefined }))).toMatchObject({ content: 'A title' })
    expect(model.requests).toEqual([])
  })

  it('counts tokens, and caches the start that any earlier request had', async () => {
    const model = await modelFor(() => 'Yes.')
    const opening = [{ role: 'system', content: 'Be brief.' }, user('One <|endoftext|>')]
    await ask(model, { messages: opening })
    const second = await ask(model, { messages: [...opening, user('Two')] })
    await ask(model, { messages: opening }, 'another session')
    await ask(model, { messages: opening, tools: toolsNamed('write') })

    const [first, ...later] = model.requests.map(({ tokens }) => tokens)
    const [system, total = 0, added] = [
      countTokens('Be brief.'),
      first?.total,
      countTokens(JSON.stringify(user('Two'))),
    ]
    expect(first).toMatchObject({ system, uncached: total })
    expect(later.map(({ uncached }) => uncached)).toEqual([added, 0, total - system])
    expect(totalTokens(model.requests).total).toBe(4 * total + added)
    expect(await second.json()).toMatchObject({
      usage: { prompt_cache_hit_tokens: total, prompt_cache_miss_tokens: added },
    })
    expect(new Set(model.requests.map(({ prefixHash }) => prefixHash)).size).toBe(2)
  })

  it('plays each fault', async () => {
    const model = await modelFor(() => 'Whole.')
    const stream = async () => (await ask(model, streamed)).text()
    expect(await stream()).toMatch(/"finish_reason":"stop".*\n\ndata: \[DONE\]\n\n$/)
    model.script = () => ({ text: 'Half', fault: 'cut' })
    expect(await stream()).toMatch(/^data: .*"Half".*\n\n$/)
    model.script = () => ({ text: 'Long', fault: 'length' })
    expect(await stream()).toContain('"finish_reason":"length"')
    model.script = () => ({ fault: 'reset' })
    await expect(stream()).rejects.toThrow('fetch failed')
    model.script = () => ({ fault: { status: 429, retryAfter: 7, body: 'Slow down' } })
    const refusal = await ask(model, streamed)
    expect([refusal.status, refusal.headers.get('retry-after'), await refusal.text()]).toEqual([429, '7', 'Slow down'])
  })

  it('keeps a held stream alive while it answers others', async () => {
    const held = gate()
    const model = await modelFor(
      ({ sessionId }) => (sessionId === 'slow' ? held.opened.then(() => 'Late.') : 'Soon.'),
      { keepAliveMs: 5 },
    )
    const slow = await ask(model, streamed, 'slow')
    expect(await messageOf(ask(model))).toMatchObject({ content: 'Soon.' })
    held.open()
    expect(await slow.text()).toMatch(/^: waiting\n[^]*"Late\."/)
  })

  it('tells a script that the client hung up', async () => {
    const model = await modelFor(() => ({ fault: 'hang' }))
    const client = new AbortController()
    const asked = ask(model, streamed, 's1', client.signal)
    const request = await waitFor(() => model.requests[0])
    client.abort()
    await expect(asked).rejects.toThrow('aborted')
    await waitFor(() => request.signal.aborted)
    expect(request.answeredAt).toBeUndefined()
  })

  it('fails on closing when its script threw', async () => {
    const model = await startModel(() => Promise.reject(new Error('A slip in the script')))
    expect((await ask(model)).status).toBe(400)
    await expect(model.close()).rejects.toThrow('A slip in the script')
  })
})
