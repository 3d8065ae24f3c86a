// Has the packed plugin write a sample of its storage format into a new folder. See fixtures/README.md.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { SettingsChange, TeamView, UserAction } from '@agent-team/team-runtime/view'
import {
  call,
  currentBrief,
  FINAL_ANSWER,
  gate,
  initRepository,
  PLUGIN_TARBALL,
  type Session,
  startModel,
  startWeb,
  teamModel,
  waitFor,
} from '@agent-team/testkit'
import { routesOf } from '../../harness/routes.ts'
import { freeze, hashOf, newDisk } from './frozen.ts'

const [target] = process.argv.slice(2)
if (!target || existsSync(target)) {
  console.error('Usage: node test/install/write-sample.ts <a folder that does not exist yet>')
  process.exit(2)
}

const LESSON = 'Run the importer on an empty CSV file first: a missing header row crashes the parser.'
const PRO = { provider: 'deepseek-official', model: 'deepseek-v4-pro' }
const SETTINGS: SettingsChange[] = [
  { type: 'allow', ...PRO, enabled: true },
  { type: 'fallback', ...PRO, place: 'first' },
  { type: 'currency', currency: 'CNY' },
  { type: 'price', ...PRO, price: { input: 12, cachedInput: 1, output: 24 } },
  { type: 'price', ...PRO, model: 'deepseek-v4-flash', price: { input: 1, cachedInput: 0.2, output: 2 } },
  { type: 'money_budget', amount: 50 },
]

const append = (file: string, line: string) =>
  call('bash', { command: `echo '${line}' >> ${file}`, description: 'Add' })

const earlierTeam = teamModel({
  plan: {
    name: 'Survey',
    goal: 'Find out how the CSV importer fails.',
    mode: 'light',
    members: [{ name: 'eve', role: 'engineer' }],
    tasks: [{ subject: 'Try the CSV importer on odd files', estimate_level: 'S' }, { subject: 'Keep a log' }],
  },
  work: ({ taskId }) => [taskId === 't1' ? append('survey.txt', 'It crashes.') : append('log.txt', 'Tried.')],
  override: ({ brief, step }) =>
    brief?.taskId === 't1' && step === 1
      ? call('agent_teams_update_task', { task_id: 't1', status: 'completed', output: 'Found.', retro_note: LESSON })
      : undefined,
})

const lastStep = gate()
const WORK: Record<string, ReturnType<typeof call>[]> = {
  't1 1': [
    append('parser.txt', 'mended'),
    call('agent_teams_send_message', { to: 'captain', content: 'The fault was in the header row.' }),
  ],
  't1 2': [append('parser.txt', 'for an empty file too')],
  't2 1': [append('banner.txt', 'New!')],
  't3 1': [append('试用.txt', '通过')],
  't4 1': [append('manual.txt', 'First half.')],
}
const liveTeam = teamModel({
  plan: {
    name: 'Importer',
    goal: 'Make the CSV importer safe.',
    budget_tokens: 500_000,
    setup: 'touch ready.local',
    check: 'grep -q mended parser.txt && cat settings.local ready.local',
    members: [
      { name: 'ada', role: 'engineer' },
      { name: 'bob', role: 'docs' },
      { name: '小林', role: 'qa' },
    ],
    tasks: [
      {
        key: 'parser',
        subject: 'Mend the CSV importer for an empty file',
        acceptance: 'A file with no header row gives an error.',
        assignee: 'ada',
        risk: 'high',
        estimate_level: 'M',
        writes: ['parser.txt'],
      },
      { subject: 'Add a banner', assignee: 'ada', dependencies: ['parser'] },
      { key: 'trial', subject: '试用导入器', assignee: '小林', dependencies: ['parser'], risk: 'high' },
      { key: 'manual', subject: 'Describe the errors', assignee: 'bob', dependencies: ['parser'] },
      { subject: 'Announce it', dependencies: ['manual', 'trial'] },
    ],
  },
  work: ({ kind, taskId, round }) => (kind === 'task' && WORK[`${taskId} ${round}`]) || [],
  output: ({ taskId }) =>
    Array.from({ length: taskId === 't1' ? 60 : 1 }, (_, at) => `Case ${at + 1} is handled: “引号”, too.`).join('\n'),
  review: ({ round }) =>
    round === 1
      ? { verdict: 'reject', comment: 'It lists no empty file.' }
      : { verdict: 'pass', comment: 'Now it does.' },
  async override({ brief, step }) {
    if (brief?.taskId === 't4') await lastStep.opened
    const hangs = (brief?.taskId === 't3' && brief.kind === 'review') || (brief?.taskId === 't4' && step > 0)
    return hangs ? { fault: 'hang' } : undefined
  },
})

const disk = newDisk()
const writeFile = (file: string, text: string) => writeFileSync(join(disk.workspace, file), text)
writeFile('parser.txt', 'start\n')
writeFile('notes.txt', 'old\n')
writeFile('.gitignore', '*.local\n')
initRepository(disk.workspace)
// Git's own templates are most of a new repository's size.
for (const path of ['hooks', 'description', 'info/exclude'])
  rmSync(join(disk.workspace, '.git', path), { recursive: true, force: true })
writeFile('notes.txt', 'mine, and not committed\n')
writeFile('settings.local', 'ignored\n')

const model = await startModel(earlierTeam)
const dsh = await startWeb({ model, plugin: PLUGIN_TARBALL, home: disk.home, workspace: disk.workspace })
const routes = routesOf(dsh)
const rested = (captain: Session) => waitFor(async () => !(await captain.running()))
const act = (captain: Session, { id }: TeamView, action: UserAction) =>
  routes.post('/action', { sessionId: captain.id, teamId: id, action })
const teamWithTwoDone = ({ id }: Session) =>
  waitFor(async () =>
    (await routes.get('/state', { sessionId: id })).teams.find(({ counts }) => counts.completed === 2),
  )
const requestsFor = (kind: string, taskId: string) =>
  model.requests.map(currentBrief).filter((brief) => brief?.kind === kind && brief.taskId === taskId)

try {
  for (const change of SETTINGS) await routes.post('/settings', change)
  const first = await dsh.newSession()
  await first.prompt('/agent-teams Find out how the CSV importer fails.')
  await first.waitForAnswer(FINAL_ANSWER)
  await rested(first)
  const survey = await teamWithTwoDone(first)
  await act(first, survey, { type: 'archive' })
  await act(first, survey, { type: 'undo', taskId: 't2' })

  model.script = liveTeam
  const captain = await dsh.newSession()
  await captain.prompt('/agent-teams Make the CSV importer safe.')
  const team = await teamWithTwoDone(captain)
  await waitFor(() => requestsFor('review', 't3')[0] && requestsFor('task', 't4')[0])
  await act(captain, team, { type: 'undo', taskId: 't2' })
  // The recipient's request hangs, so this stays unread.
  await act(captain, team, { type: 'send_message', to: 'commissar', content: 'Try a file in UTF-16 as well.' })
  await rested(captain)

  // A step that only uses tokens is stored as a line in changes.jsonl.
  lastStep.open()
  await waitFor(() => requestsFor('task', 't4')[1])
  const changes = join(disk.stateDir, team.id, 'changes.jsonl')
  await waitFor(() => existsSync(changes) && readFileSync(changes, 'utf8').endsWith('\n'), { what: changes })
} finally {
  await dsh.kill()
  await model.close()
}

freeze(disk, target)
console.log(`Written. Its hash, for HASHES in test/install/sample.test.ts, is ${hashOf(target)}`)
