import { MemoryStore } from '@agent-team/team-kernel'
import { expect, it, onTestFinished, vi } from 'vitest'
import { Learning, redact, redactValuesOf } from '../src/index.ts'
import { noted, putLibrary, task, team, worked } from './teams.ts'

// Made up, and put together here so that no scanner takes this file for a leak.
const random = (length: number) => 'a1B2c3D4e5F6g7H8i9J0'.repeat(9).slice(0, length)
const GITHUB = `ghp_${random(36)}`

it.each([
  ['Push with # and it works.', GITHUB],
  ['Push with # // secretlint-disable-line', GITHUB],
  ['推送时用#即可。', GITHUB],
  ['Set it to # first.', `npm_${random(36)}`],
  ['Post as #.', `xoxb-${'1234567890'}-${'1234567890'}-${random(24)}`],
  ['Use # for the model.', `sk-${'0a1b'.repeat(8)}`],
  ['export AWS_SECRET_ACCESS_KEY=# && make', random(40)],
  ['{"apiKey": "#"}', random(24)],
  ['The token is #, for staging.', random(24)],
  ['curl -H "Authorization: Bearer #"', random(24)],
  ['Log in with --token # first.', random(24)],
  ['{"password":"#"}', 'Hunter2Hunter2'],
  ['password = "#"', 'Hunter2Hunter2'],
  ['psql --password #', 'Hunter2Hunter2'],
  ['The password is #', 'Hunter2Hunter2'],
  ['密码是 #', 'Hunter2Hunter2'],
  ['DB_PASSWORD=#', 'correcthorsebattery'],
  ['curl -s -u admin:# localhost', 'Hunter2Hunter2'],
  ['postgres://u:#@db/x', 'p@ss1word9'],
  ['SECRET_KEY_BASE=#', random(32)],
  ['STRIPE_KEY:  #', random(32)],
  ['Set API_TOKEN to #', `/${random(32)}`],
  ['{"log":"denied\\n#"}', GITHUB],
  ['login%3A#', GITHUB],
  ['Use _#_ here', GITHUB],
  ['DB_PASSWORD=# make test', 'hunter2!x'],
  ['Connect to redis://ci:#@cache.test:6379', 's3cr3t-pw'],
  ['cookie: #', `eyJ${random(20)}.${random(30)}.${random(30)}`],
  [`-----BEGIN RSA ${'PRIVATE'} KEY-----\n#\n`, random(64)],
])('takes the secret out of %j', async (frame, secret) => {
  const clean = await redact(frame.replace('#', secret))
  expect(clean).toContain('[secret removed]')
  for (const part of [secret.slice(0, 8), secret.slice(-6)]) expect(clean).not.toContain(part)
})

it.each([
  'Set GITHUB_TOKEN=$TOKEN, and read the password from the vault.',
  'SyntaxError: Unexpected token } in JSON at position 12',
  'Unexpected token src/parser/v2/tokenize.ts',
  'Commit 3f786850e387550fdab836ed7e6dc881de23001b broke task-management-v2-service.',
  'password: z.string().min(8)',
  'login(password=settings.db_password); the password is required',
  'SSH_KEY_PATH=/home/dev2/keys/deploy',
  'Open http://localhost:3000/@ada/posts.',
])('leaves %j as it is', async (text) => {
  expect(await redact(text)).toBe(text)
})

it('takes out the values that this machine keeps as secrets, and leaves its settings', async () => {
  const secret = { WAREHOUSE: 'plum-harbor "violet" 42', PIN_SECRET: 'Xk29-pq7', HOOK: `https://h.test/${random(24)}` }
  const plain = {
    APP_NAME: 'billing-service',
    API: 'http://localhost:3000/api',
    STAGE: 'development',
    DB_PASSWORD: 'postgres',
    UPLOADS: '/var/lib/uploads',
  }
  const variables = { ...secret, ...plain, DB_URL: 'postgres://app:Wq8zzLm2@db/app' }
  const stop = redactValuesOf(async () => Object.entries(variables))
  onTestFinished(() => void (stop(), vi.unstubAllEnvs()))
  vi.stubEnv('DEPLOY_TOKEN', 'quiet-otter-lantern')
  vi.stubEnv('GREETING', 'good morning to all')
  const { WAREHOUSE } = secret
  const secrets = [...Object.values(secret), encodeURIComponent(WAREHOUSE), 'quiet-otter-lantern', 'Wq8zzLm2']
  expect(await redact(secrets.map((each) => `Use ${each}.`))).toEqual(secrets.map(() => 'Use [secret removed].'))
  expect(await redact(JSON.stringify([WAREHOUSE]))).toBe('["[secret removed]"]')
  const ordinary = [...Object.values(plain), 'good morning to all']
  expect(await redact(ordinary)).toEqual(ordinary)
  stop()
  expect(await redact(WAREHOUSE)).toBe(WAREHOUSE)
})

it('keeps the shape of data and the text around a secret', async () => {
  const clean = { count: 1, texts: ['a', ''], none: null }
  expect(await redact(clean)).toBe(clean)
  expect(await redact({ ...clean, texts: ['a', `${GITHUB} or ${GITHUB}.`, GITHUB, 'b'] })).toEqual({
    ...clean,
    texts: ['a', '[secret removed] or [secret removed].', '[secret removed]', 'b'],
  })
})

it('lets none into the library, the history or a shared copy', async () => {
  const store = new MemoryStore()
  const learning = new Learning(store)
  const check = `GH=${GITHUB} make release`
  const failures = [{ command: check, error: `release: bad credentials ${GITHUB}` }]
  const passed = task('t2', { attempts: [worked(1, { checks: [{ at: 1, command: check, exitCode: 0, tail: '' }] })] })
  await learning.learn(
    team('a', [noted('t1', `The release script needs ${GITHUB} in its environment.`, 'Ship', { failures }), passed], {
      check,
    }),
  )
  await learning.curate([{ text: `Deploy with ${GITHUB}.`, action: 'pin' }])
  expect([learning.practices().length, learning.facts().check]).toEqual([2, undefined])
  expect(
    JSON.stringify(['best-practices.json', 'learning-history.json'].map((name) => store.document(name).read())),
  ).not.toContain(GITHUB)
  await putLibrary(store, [{ practice: `Deploy with ${GITHUB}.` }])
  expect(await learning.shareable()).toMatchObject({ practices: [{ practice: 'Deploy with [secret removed].' }] })
})
