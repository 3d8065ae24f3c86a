import { DEFAULT_LIMITS } from '@agent-team/team-kernel/internal'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { configSchema, limitsOf, parseConfig } from '../src/config.ts'

test("no config, and keys with no value, mean the kernel's defaults", () => {
  expect(limitsOf(parseConfig(undefined))).toEqual(DEFAULT_LIMITS)
  expect(parseConfig({ trustedHosts: null, estimates: { smallMs: null } })).toEqual(parseConfig(null))
})

test('legacy keys load and grant nothing', () => {
  const config = parseConfig({
    enabledModels: { 'a/b': true },
    roleDefaults: { qa: { model: 'b' } },
    roleLlmDefaults: { qa: { model: 'b' } },
  })
  expect(config.modelCapabilities).toEqual({})
})

test.for([
  [{ maxMember: 3 }, 'maxMember'],
  [{ memberModel: 'b' }, /Delete memberModel from .*cordis.patch.yml.*modelCapabilities/],
  [{ maxExecPerRole: 1 }, /Delete maxExecPerRole from .*maxConcurrent/],
  [{ maxExecPerRoleByRole: { qa: 1 } }, /Delete maxExecPerRoleByRole from .*maxConcurrent/],
  [{ maxMembers: 0 }, 'maxMembers'],
  [{ retryDelaysMs: [2 ** 31] }, 'retryDelaysMs[0]'],
  [{ stateDir: '../teams' }, 'inside the workspace'],
  [{ stateDir: './' }, 'inside the workspace'],
  [{ stateDir: '/teams' }, 'inside the workspace'],
  [{ stateDir: 'C:\\teams' }, 'inside the workspace'],
  [{ stateDir: '~/state' }, 'write "./~/state"'],
  [{ stateDir: '~ada' }, 'not expanded'],
  [{ stateDir: '$HOME/state' }, 'not expanded'],
  [{ stateDir: '%APPDATA%\\state' }, 'not expanded'],
  [{ trustedHosts: ['https://team.test'] }, 'host:port'],
  [{ trustedHosts: ['*.team.test'] }, 'host:port'],
  [{ trustedHosts: ['me@team.test'] }, 'host:port'],
  [{ modelCapabilities: { model: { enabled: true } } }, 'provider/model'],
  [{ estimates: { smallMs: 2, mediumMs: 1 } }, 'less than mediumMs'],
] as const)('%j is refused with its place or its fix', ([config, expected]) => {
  expect(() => parseConfig(config)).toThrow(expected)
})

test('a folder that is really named ~ can still be used', () => {
  expect(parseConfig({ stateDir: './~/state' }).stateDir).toBe('./~/state')
})

test('every key has a description for the documentation', () => {
  const { properties = {} } = z.toJSONSchema(configSchema, { io: 'input' })
  const undescribed = Object.entries(properties).filter(([, key]) => typeof key !== 'object' || !key.description)
  expect(Object.keys(properties)).toEqual(Object.keys(configSchema.shape))
  expect(undescribed).toEqual([])
})
