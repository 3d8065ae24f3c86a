import { expect, test } from 'vitest'
import { Placement } from '../src/dsh/placement.ts'
import type { AgentSpec } from '../src/dsh/types.ts'

class Agents {
  readonly made: Record<string, string | undefined> = {}
  get = () => undefined
  create({ sessionId, meta }: AgentSpec): void {
    this.made[sessionId] = meta?.cwd
  }
}

test('overlapping starts each get their directory, others keep theirs, and the service is left as it was', async () => {
  const agents = new Agents()
  const placement = new Placement(agents)
  const create = async (sessionId: string) => agents.create({ sessionId, meta: { cwd: '/workspace' } })
  const later = Promise.withResolvers<void>()

  const ada = placement.during('ada', '/ada', () => create('ada'))
  const ben = placement.during('ben', '/ben', () => later.promise.then(() => create('ben')))
  await ada
  await expect(placement.during('cy', '/cy', () => Promise.reject(new Error('No room')))).rejects.toThrow('No room')
  await create('stranger')
  later.resolve()
  await ben

  expect(agents.made).toEqual({ ada: '/ada', ben: '/ben', stranger: '/workspace' })
  expect(Object.hasOwn(agents, 'create')).toBe(false)
})
