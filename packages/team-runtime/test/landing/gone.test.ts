import { execFileSync } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { GitCheckouts } from '@agent-team/git-checkouts/node'
import type { Team } from '@agent-team/team-kernel'
import { expect, onTestFinished, test, vi } from 'vitest'
import { goneTasks } from '../../src/landing/gone.ts'
import { Edits } from '../../src/landing/line-edits.ts'
import { uncommittedTakenOut } from '../../src/landing/taken-out.ts'

const block = (name: string) => `/**\n * About ${name}.\n */\nfunction ${name}() {\n  return '${name}'\n}\n\n`
const blocks = (...names: string[]) => names.map(block).join('')

// Real git, for its way of lining up look-alike lines matters.
function project() {
  const root = mkdtempSync(join(realpathSync(tmpdir()), 'gone-'))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  vi.stubEnv('AGENT_TEAM_HOME', join(root, 'home'))
  execFileSync('git', ['init', '-q', 'project'], { cwd: root })
  const cwd = join(root, 'project')
  const checkouts = new GitCheckouts({ workspace: cwd })
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=u', '-c', 'user.email=u@u', ...args], { cwd })
  const tree = (files: Record<string, string> = {}) => {
    for (const [path, text] of Object.entries(files)) writeFileSync(join(cwd, path), text)
    return checkouts.snapshot()
  }
  /** Of a team whose tasks have led from each of the trees to the next. */
  const gone = async (trees: string[], files?: Record<string, string>, head?: string) => {
    const tasks = trees.slice(1).map((to, at) => ({
      id: `t${at + 1}`,
      landed: { from: trees[at], to, order: at },
      attempts: [{ work: { head } }],
    }))
    return goneTasks(checkouts, { tasks } as Team, await tree(files))
  }
  return { checkouts, git, tree, gone }
}

test('a change is gone only if its lines are, whatever has happened next to them', { timeout: 30_000 }, async () => {
  const { tree, gone } = project()
  const landed = blocks('a', 'task', 'other', 'y', 'z')
  const trees = [await tree({ a: blocks('a', 'other', 'y', 'z') }), await tree({ a: landed })]
  const goneWith = (a: string, b = '') => gone(trees, { a, b })
  expect({
    neighbourTakenOut: await goneWith(blocks('a', 'task', 'y', 'z')),
    neighbourAdded: await goneWith(blocks('a', 'mine', 'task', 'other', 'y', 'z')),
    moved: await goneWith(blocks('a', 'other', 'y', 'z', 'task')),
    reformatted: await goneWith(landed.replaceAll("'", '"').replaceAll('{\n', '{')),
    movedAndReformatted: await goneWith(blocks('a', 'other', 'y', 'z'), block('task').replaceAll('\n', ' ')),
    rewritten: await goneWith(blocks('a', 'better', 'other', 'y', 'z')),
    takenOut: await goneWith(blocks('a', 'other', 'y', 'z', 'mine')),
  }).toEqual({
    neighbourTakenOut: [],
    neighbourAdded: [],
    moved: [],
    reformatted: [],
    movedAndReformatted: [],
    rewritten: [],
    takenOut: ['t1'],
  })
})

test("a stash is seen where the work overlaps the user's own, and a commit is none", { timeout: 30_000 }, async () => {
  const { checkouts, git, tree, gone } = project()
  const index = (options: string, more = '') => ({ index: `start\noptions = { ${options} }\n${more}end\n` })
  await tree({ ...index('separator: dash'), logo: '\0old' })
  git('add', '.')
  git('commit', '-qm', 'First')
  const head = await checkouts.head()
  const trees = [
    await tree({ ...index('mine'), logo: '\0mine' }),
    await tree(index('mine, prefix')),
    await tree({ ...index('mine, prefix', 'export isSlug\n'), new: 'isSlug\n' }),
  ]
  const takenOut = async () =>
    uncommittedTakenOut(new Edits(checkouts), { from: trees[2] ?? '', to: await tree() }, head, [
      'index',
      'logo',
      'new',
    ])
  git('stash', '-q')
  expect([await gone(trees, {}, head), await takenOut()]).toEqual([
    ['t1', 't2'],
    ['index', 'logo'],
  ])
  git('stash', 'pop', '-q')
  git('commit', '-qam', 'Second')
  expect([await gone(trees, {}, head), await takenOut()]).toEqual([[], []])
  // The user may rewrite a task's work, but a captain that writes over uncommitted work has taken it out.
  await tree(index('all of it rewritten', 'by hand\n'))
  expect([await gone(trees, {}, head), await takenOut()]).toEqual([[], ['index']])
})
