import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { withChanges } from '../src/dsh/environment.ts'
import { newFolder } from './folder.ts'

test("a member's search path does not choose the sandbox's program, and another's command is left alone", () => {
  const system = newFolder()
  writeFileSync(join(system, 'sandbox'), '')
  vi.stubEnv('PATH', system)
  onTestFinished(() => void vi.unstubAllEnvs())
  const changesFor = (id: string): Record<string, string> => (id === 'ada' ? { PATH: '/checkout/bin' } : {})
  const specOf = (id: string) => ({ argv: ['sandbox', 'make'], env: { DSH_SESSION_ID: id } })

  expect(withChanges(specOf('ada'), changesFor)).toEqual({
    argv: [join(system, 'sandbox'), 'make'],
    env: { DSH_SESSION_ID: 'ada', PATH: '/checkout/bin' },
  })
  expect(withChanges(specOf('captain'), changesFor)).toEqual(specOf('captain'))
})
