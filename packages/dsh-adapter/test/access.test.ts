import type { IncomingMessage } from 'node:http'
import type { Refusal } from '@agent-team/team-routes'
import { expect, test } from 'vitest'
import type { Context } from '../src/dsh/types.ts'
import { checkAccess } from '../src/routes/access.ts'

function outcome(services: Record<string, object>, host = 'localhost:3080', trusted: string[] = []) {
  const ctx = { get: (name: string) => services[name] } as Context
  return checkAccess(ctx, { headers: { host } } as IncomingMessage, trusted).then(
    () => 'admitted',
    ({ status, code }: Refusal) => `${status} ${code}`,
  )
}

test('routes stay closed while the connection service is missing', async () => {
  expect(await outcome({})).toBe('503 unavailable')
})

test("the host's login decides where it has one", async () => {
  expect(await outcome({ connection: { requestRejection: () => 401 } })).toBe('401 login')
  expect(await outcome({ connection: { admit: () => ({ rejection: 403 }) } })).toBe('403 login')
  expect(await outcome({ connection: { admit: () => ({ peer: {} }) } })).toBe('admitted')
})

test.for([
  ['owner', 'admitted'],
  ['guest', '403 login'],
])('where the host tells who signed in, its %s is %s', async ([kind, expected]) => {
  expect(await outcome({ connection: { admit: () => ({ peer: { principal: { kind } } }) } })).toBe(expected)
})

test('where the host has a login, its own list of host names counts', async () => {
  expect(await outcome({ connection: { admit: () => ({ peer: {} }) } }, 'listed-by-dsh.test')).toBe('admitted')
  expect(await outcome({ connection: { admit: () => ({ rejection: 403 }) } }, 'other.test')).toBe('403 login')
})

test.for([
  ['[::1]:3080', 'admitted'],
  ['Team.test:80', 'admitted'],
  ['team.test:81', '403 origin'],
  ['any-port.test:81', 'admitted'],
  ['listed-by-dsh.test', 'admitted'],
  ['localhost@other.test', '403 origin'],
  ['', '403 origin'],
])('the host "%s" is %s', async ([host, expected]) => {
  const services = { connection: {}, webRuntime: { trustedHosts: ['listed-by-dsh.test'] } }
  expect(await outcome(services, host, ['team.test:80', 'any-port.test'])).toBe(expected)
})
