import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { FileStore } from '@agent-team/team-kernel/node'
import { environmentFor, FINAL_ANSWER, initRepository, REPOSITORY, scratchDir, startModel } from '@agent-team/testkit'
import { beforeAll, describe, expect, test } from 'vitest'
import { CHAIN, smallTeam } from '../../harness/plans.ts'
import { manual } from './manual.ts'
import { newUser, type User } from './user.ts'

const profile = 'headless'
const DONE = { answer: FINAL_ANSWER, tasks: ['completed', 'completed'] }

/** Has the user's DSH run a team of the scripted model, and tells how that ended. */
async function job(user: User) {
  const model = await startModel(smallTeam({ tasks: CHAIN }))
  const cwd = scratchDir('workspace')
  const env = environmentFor(model)
  const answer = await user.run(manual('job', { goal: 'Do the work.' }), { cwd, env }).finally(() => model.close())
  const store = new FileStore(join(cwd, '.agent-team-web'))
  return {
    answer: answer.trim(),
    tasks: store.list().flatMap((id) => store.read(id).tasks.map(({ status }) => status)),
  }
}

/** A repository of the working tree as it would be committed. A clone of ours would miss edits, or be shallow. */
function repositoryOfWorkingTree(): string {
  const folder = scratchDir('repository')
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard']
  const files = execFileSync('git', listing, { cwd: REPOSITORY, encoding: 'utf8' }).split('\0')
  for (const file of files.filter((each) => each && existsSync(join(REPOSITORY, each)))) {
    cpSync(join(REPOSITORY, file), join(folder, file))
  }
  initRepository(folder)
  return folder
}

let repository: string
beforeAll(() => {
  const folder = repositoryOfWorkingTree()
  if (existsSync(join(folder, 'apps/dsh-plugin/lib'))) throw new Error('Build output must not be committed.')
  repository = pathToFileURL(folder).href
})

test('the tarball, added by dsh under pnpm 11, runs a job', async () => {
  const user = await newUser({ pnpm: 11 })
  user.takeRelease()
  expect(await user.run(manual('tarball'))).toContain('using pnpm v11.')
  expect(await job(user)).toEqual(DONE)
})

// A clone builds with the pinned pnpm whichever the user has, so one build does for both.
test("a clone's tarball runs a job under pnpm 10, and its local path under either, even once the clone is gone", async () => {
  const cloner = await newUser({ pnpm: 10 })
  await cloner.run(manual('clone', { repository, profile }))
  expect(await job(cloner)).toEqual(DONE)

  const checkout = join(cloner.folder, 'agent-team')
  const developers = [await newUser({ pnpm: 10 }), await newUser({ pnpm: 11 })]
  for (const developer of developers) await developer.run(manual('localPath', { profile }), { cwd: checkout })
  rmSync(checkout, { recursive: true })
  for (const developer of developers) expect(await job(developer)).toEqual(DONE)
}, 300_000)

describe.each([10, 11] as const)('under pnpm %i', (pnpm) => {
  test('the tarball, added by pnpm and enabled by a patch row, runs a job', async () => {
    const user = await newUser({ pnpm })
    user.takeRelease()
    await user.run(manual('pnpmAdd', { profile }))
    const patch = join(user.home, 'profiles', profile, 'cordis.patch.yml')
    writeFileSync(patch, readFileSync(patch, 'utf8').replace(/^\[\]$/m, manual('patchRow')))
    expect(await job(user)).toEqual(DONE)
  })

  test('a git URL builds with that pnpm and no other, and runs a job', async () => {
    const user = await newUser({ pnpm })
    const log = join(user.folder, 'witness.log')
    const env = { NODE_OPTIONS: `--import=${import.meta.resolve('./witness.ts')}`, WITNESS_LOG: log }
    await user.run(manual('gitUrl', { repository, profile }), { env })

    const seen = [...new Set(readFileSync(log, 'utf8').split('\n'))]
    // The witness got as far as the build.
    expect(seen).toContainEqual(expect.stringMatching(/^run .*\/tsdown\//))
    expect(seen.filter((line) => /^run .*\/pnpm(\.[cm]?js)?$/.test(line))).toEqual([`run ${user.pnpmProgram}`])
    expect(seen.filter((line) => /^get .*\/(pnpm|@pnpm(\/|%2f)exe)(\/|$)/i.test(line))).toEqual([])
    expect(await job(user)).toEqual(DONE)
  }, 300_000)
})

// A package that is in pnpm's store already is installed without a request, so the witness would miss it.
test('the workspace, which a git URL installs whole, holds no pnpm', () => {
  const lockfile = readFileSync(join(REPOSITORY, 'pnpm-lock.yaml'), 'utf8')
  expect(lockfile.match(/^ {2}'?(pnpm|@pnpm\/exe)@.*/gm)).toBeNull()
})

test('the workspace links to the pnpm that it pins', () => {
  const { devEngines } = JSON.parse(readFileSync(join(REPOSITORY, 'package.json'), 'utf8')) as {
    devEngines: { packageManager: { version: string } }
  }
  const version = execFileSync(join(REPOSITORY, 'node_modules/.bin/pnpm'), ['--version'], { encoding: 'utf8' })
  expect(version.trim()).toBe(devEngines.packageManager.version)
})
