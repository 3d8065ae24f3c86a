// Only real git pairs a renamed file that has also been edited.
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { GitCheckouts } from '@agent-team/git-checkouts/node'
import type { Task, Team } from '@agent-team/team-kernel'
import { expect, onTestFinished, test } from 'vitest'
import { inspect } from '../../src/landing/hand-in.ts'
import { keepingDiscarded } from '../../src/landing/losses.ts'

const ADA = { group: 'team', name: 'ada' }
const BASE = Array.from({ length: 12 }, (_, at) => `const setting${at} = load(${at})\n`).join('')
const MINE = 'whisk(vigorously)\n'

function open() {
  const root = mkdtempSync(join(tmpdir(), 'renames-'))
  const workspace = join(root, 'project')
  const edit = (text: string) => writeFileSync(join(workspace, 'a.js'), text)
  const git = (...args: string[]) => execFileSync('git', args, { cwd: workspace, stdio: 'pipe' })
  mkdirSync(workspace)
  edit(`${BASE}end(1)\n`)
  git('init')
  git('add', '.')
  git(
    '-c',
    'user.name=User',
    '-c',
    'user.email=user@example.com',
    '-c',
    'commit.gpgSign=false',
    'commit',
    '-m',
    'First',
  )
  const checkouts = new GitCheckouts({ workspace, home: join(root, 'home') })
  onTestFinished(() => {
    checkouts.rest()
    rmSync(root, { recursive: true })
  })
  const directory = checkouts.directoryOf(ADA)
  async function rename(text: string) {
    await checkouts.prepare(ADA, { start: await checkouts.snapshot() })
    rmSync(join(directory, 'a.js'))
    writeFileSync(join(directory, 'a.ts'), text)
    return checkouts.capture(ADA)
  }
  async function handIn(text: string, attempts: object[] = [], discard: string[] = []) {
    const [task, team] = [{ subject: 'Convert', attempts } as Task, { tasks: [] } as unknown as Team]
    const capture = await rename(text)
    return inspect({ checkouts, team, earlierTeams: () => [], task, capture, discard, directory, asked: true })
  }
  return { checkouts, directory, edit, rename, handIn }
}

test("the user's lines are looked for under a file's new name", async () => {
  const { directory, edit, handIn } = open()
  edit(BASE + MINE)
  expect(await handIn(`${BASE}${MINE}fix()\n`)).toEqual({ doubts: [] })
  expect((await handIn(`${BASE}fix()\n`)).doubts).toEqual([expect.stringContaining(`Gone from a.js:\n> ${MINE}`)])
  expect(await handIn(`${BASE}fix()\n`, [], [join(directory, 'a.js')])).toEqual({ doubts: [], discarded: ['a.js'] })
})

test('and so is their side of a conflict', async () => {
  const { checkouts, edit, rename, handIn } = open()
  const work = await rename(`${BASE}end(2)\n`)
  edit(BASE + MINE)
  const { conflicts } = await checkouts.merge(await checkouts.snapshot(), work)
  const attempts = [{ work }, { start: { carried: { conflicts } } }]
  expect((await handIn(`${BASE}end(2)\n`, attempts, ['a.js'])).doubts).toEqual([
    expect.stringContaining(`you dropped what the user wrote there:\n> ${MINE}`),
  ])
})

test('their version is kept of a file that was renamed while the task ran', async () => {
  const { checkouts, rename } = open()
  const { from, to } = await rename(BASE)
  const task = { id: 't2', attempts: [{ work: { from, discarded: ['a.js'] } }] } as Task
  const kept = await keepingDiscarded(checkouts, task, { from: to, to })
  expect(await checkouts.files({ from: to, to: kept })).toMatchObject([{ path: `a.ts.before-t2-${to.slice(0, 7)}` }])
})
