import { expect, it } from 'vitest'
import { NoProgram, runProgram } from '../src/node/program.ts'

const node = (source: string, ...args: string[]) =>
  [process.execPath, ['-e', source, '--', ...args]] as [string, string[]]

it('arguments and variables stay text', async () => {
  const odd = ["it's", '$(exit 9) `x` $HOME \\n', 'a\nb', '*', '', '-n', '日本']
  const { output } = await runProgram(
    ...node('console.log(JSON.stringify([process.env.ODD, ...process.argv.slice(1)]))', ...odd),
    {
      env: { ODD: odd.join() },
    },
  )
  expect(JSON.parse(Buffer.from(output, 'latin1').toString())).toEqual([odd.join(), ...odd])
})

it.for([1, 200])('every byte goes in and comes out, %i times over', async (times) => {
  const input = String.fromCharCode(...Array.from({ length: 256 }, (_, byte) => byte)).repeat(times)
  expect((await runProgram('cat', [], { input })).output).toBe(input)
})

it('a failure, a missing program and a stopped one leave the next run whole', async () => {
  await expect(runProgram(...node('console.error("No."); process.exit(3)'))).rejects.toThrow('failed: No.')
  await expect(runProgram('no-such-program', [])).rejects.toBeInstanceOf(NoProgram)
  const halt = new AbortController()
  const endless = node('setInterval(() => console.log("more".repeat(99)), 1)')
  await expect(
    runProgram(...endless, { signal: halt.signal, read: () => halt.abort(new Error('Halt.')) }),
  ).rejects.toThrow('Halt.')
  expect(await runProgram(...endless, { read: () => true })).toMatchObject({ code: 0 })
  expect(await runProgram(...node('process.stdout.write("x"); process.exitCode = 1'), { accept: () => true })).toEqual({
    code: 1,
    output: 'x',
    errors: '',
  })
})
