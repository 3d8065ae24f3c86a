import { ROLE_TITLES } from '@agent-team/team-kernel/internal'
import { expect, it } from 'vitest'
import { ROLE_IDS, ROLES, roleInstructions } from '../src/roles.ts'

it('has a text for every role that the kernel has a title for', () => {
  expect(ROLE_IDS.toSorted()).toEqual(Object.keys(ROLE_TITLES).toSorted())
})

it.each(ROLE_IDS)('tells a %s all of its duties, briefly, in the team’s language', (id) => {
  for (const locale of ['zh', 'en'] as const)
    for (const part of Object.values(ROLES[id].text[locale])) expect(roleInstructions(id, locale)).toContain(part)
  expect(roleInstructions(id, 'en').length).toBeLessThan(420)
  expect(roleInstructions(id, 'zh').length).toBeLessThan(140)
})

it('knows a preset by its title or in another case', () => {
  expect(roleInstructions('技术员', 'en')).toBe(roleInstructions('engineer', 'en'))
  expect(roleInstructions('QA', 'zh')).toBe(roleInstructions('qa', 'zh'))
})

it('quotes a custom role, and says nothing without one', () => {
  expect(roleInstructions('tax "adviser"', 'en')).toContain(String.raw`Your role is "tax \"adviser\"".`)
  expect(roleInstructions('constructor', 'zh')).toContain('"constructor"')
  expect(roleInstructions(undefined, 'en')).toBe('')
})
