import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { FileStore } from '../../src/node/index.ts'
import { breakDisk } from './faulty-disk.ts'
import { filesIn, refusal, scratchStateDir } from './scratch.ts'
import { writer } from './writers.ts'

vi.setConfig({ testTimeout: 60_000 })

async function withDocument() {
  const dir = scratchStateDir()
  const document = new FileStore(dir).document('x.json')
  await document.update(() => 'old')
  const names = () => fs.readdirSync(join(dir, '_local')).filter((name) => name.startsWith('x.json'))
  return { dir, document, names, path: join(dir, '_local/x.json'), outside: join(dirname(dir), 'outside.json') }
}

describe('writing a shared document', () => {
  it('makes it private, syncs it before its folder and leaves nothing beside it', async () => {
    const { document, names, path } = await withDocument()
    fs.chmodSync(path, 0o644)
    const steps: string[] = []
    breakDisk((step) => void steps.push(step))
    await document.update(() => '新')
    expect(steps.filter((step) => /sync|rename/.test(step))).toEqual(['sync', 'rename', 'sync folder'])
    expect([document.read(), fs.statSync(path).mode & 0o777, names()]).toEqual(['新', 0o600, ['x.json']])
  })

  it('changes nothing when the system cuts the write short', async () => {
    const { dir } = await withDocument()
    const before = filesIn(dir)
    const cramped = await writer('overflowDocument', dir, { fileBlocks: '16' })
    expect(await cramped.go()).toBe(0)
    expect([cramped.lines, filesIn(dir)]).toEqual([[expect.stringMatching(/^storage: .*Free some disk/)], before])
  })

  it('outlasts a scanner, and changes nothing if the file stays held', async () => {
    const { document, names } = await withDocument()
    const codes = ['EPERM', 'EBUSY', 'EACCES']
    const mend = breakDisk((step) => (step === 'rename' ? codes.pop() : undefined))
    await document.update(() => 'new')
    expect([codes, document.read(), names()]).toEqual([[], 'new', ['x.json']])
    mend()
    breakDisk((step) => (step === 'rename' ? 'EPERM' : undefined))
    await expect(document.update(() => 'newer')).rejects.toEqual(refusal('storage', 'holds it open'))
    expect([document.read(), names()]).toEqual(['new', ['x.json']])
  })

  it('replaces a link, and neither changes nor creates what it points to', async () => {
    const { document, path, outside } = await withDocument()
    fs.renameSync(path, outside)
    const before = fs.readFileSync(outside, 'utf8')
    for (const target of [outside, `${outside}.absent`]) {
      fs.rmSync(path, { force: true })
      fs.symlinkSync(target, path)
      await document.update(() => target)
      expect([document.read(), fs.lstatSync(path).isFile()]).toEqual([target, true])
    }
    expect([fs.readFileSync(outside, 'utf8'), fs.existsSync(`${outside}.absent`)]).toEqual([before, false])
  })

  it("clears away links in a draft's place and the drafts of killed writers, but not a numbered backup", async () => {
    const { dir, document, names, path, outside } = await withDocument()
    fs.copyFileSync(path, `${path}.1735689600`)
    for (let kills = 0; kills < 2; kills++) {
      expect(await (await writer('dieBeforeRename', dir)).go()).toBe('SIGKILL')
      expect([document.read(), names().length]).toEqual(['old', 4])
    }
    fs.writeFileSync(outside, 'mine')
    for (const ending of ['7', '8.tmp']) fs.symlinkSync(outside, `${path}.${ending}`)
    fs.writeFileSync(`${path}.9`, '')
    await document.update(() => 'new')
    expect([names(), fs.readFileSync(outside, 'utf8')]).toEqual([['x.json', 'x.json.1735689600'], 'mine'])
  })

  it('lets a host that is told to stop meanwhile finish in its own way', async () => {
    const { dir, document } = await withDocument()
    const host = await writer('shutDownWhileWriting', dir, { name: 'saved' })
    expect([await host.go(), document.read()]).toEqual([0, 'saved'])
  })
})
