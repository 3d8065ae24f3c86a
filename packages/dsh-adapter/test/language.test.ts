import type { Identity } from '@agent-team/team-runtime'
import { expect, test } from 'vitest'
import type { Context } from '../src/dsh/types.ts'
import { Language } from '../src/language.ts'

function languageWith(preference?: string): Language {
  const settings = { describe: () => [{ ns: 'locale', value: { preference } }] }
  return new Language({ on() {}, get: () => settings } as unknown as Context)
}

const identity = { locale: 'zh' } as Identity

test("DSH's setting outranks every other sign", () => {
  expect(languageWith('en').of({ identity, typed: '状态', browser: 'zh-CN' })).toBe('en')
  expect(languageWith('zh-TW').of({ typed: 'status', browser: 'en-US' })).toBe('zh')
})

test('without it, the team, the text or the browser can each mean Chinese', () => {
  const language = languageWith()
  const signs = [{}, { identity }, { typed: '状态' }, { browser: 'zh-CN,zh;q=0.9' }, { browser: 'en-US,zh;q=0.5' }]
  expect(signs.map((each) => language.of(each))).toEqual(['en', 'zh', 'zh', 'zh', 'en'])
})

test("the page's language is kept for commands, and a script's request does not replace it", () => {
  const language = languageWith()
  const heard: string[] = []
  language.watch(() => heard.push(language.of()))
  for (const header of ['zh-CN', 'zh-CN', '*', undefined]) language.noteBrowser(header)
  expect([heard, language.of()]).toEqual([['zh'], 'zh'])
})
