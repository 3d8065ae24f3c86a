import { execFileSync } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { GitCheckouts } from '@agent-team/git-checkouts/node'
import type { Team } from '@agent-team/team-kernel'
import { expect, onTestFinished, test, vi } from 'vitest'
import { goneTasks } from '../../src/landing/gone.ts'

const block = (name: string) => `/**\n * About ${name}.\n */\nfunction ${name}() {\n  return '${name}'\n}\n\n`

// Real git, for it is git's way of lining up look-alike lines that applies a change twice.
test('a change is gone only if its lines are, whatever has happened next to them', { timeout: 30_000 }, async () => {
  const root = mkdtempSync(join(realpathSync(tmpdir()), 'gone-'))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  vi.stubEnv('AGENT_TEAM_HOME', join(root, 'home'))
  execFileSync('git', ['init', '-q', 'project'], { cwd: root })
  const path = join(root, 'project')
  const checkouts = new GitCheckouts({ workspace: path })
  const tree = (...names: string[]) => {
    writeFileSync(join(path, 'a.ts'), names.map(block).join(''))
    return checkouts.snapshot()
  }
  const landed = { from: await tree('a', 'other', 'y', 'z'), to: await tree('a', 'task', 'other', 'y', 'z'), order: 1 }
  const team = { tasks: [{ id: 't1', landed }] } as Team
  const goneWith = async (...names: string[]) => goneTasks(checkouts, team, await tree(...names))
  expect({
    neighbourTakenOut: await goneWith('a', 'task', 'y', 'z'),
    neighbourAdded: await goneWith('a', 'mine', 'task', 'other', 'y', 'z'),
    moved: await goneWith('a', 'other', 'y', 'z', 'task'),
    takenOut: await goneWith('a', 'other', 'y', 'z', 'mine'),
  }).toEqual({ neighbourTakenOut: [], neighbourAdded: [], moved: [], takenOut: ['t1'] })
})
