import { constants } from 'node:fs'
import { copyFile, cp, readlink, symlink, utimes } from 'node:fs/promises'
import { makeRoom, statOf, unless } from './disk.ts'
import { onDisk, type Path } from './paths.ts'
import { runProgram } from './program.ts'

/**
 * Each shares blocks where the file system can. None makes a hard link, through which the original could be changed.
 */
const CP_OPTIONS: Partial<Record<NodeJS.Platform, string[]>> = {
  linux: ['-RP', '--preserve=mode,timestamps', '--reflink=auto'],
  darwin: ['-RPpc'],
}

const NOT_TO_BE_HAD = /^$|(cannot (open|access|stat|read)).*(Permission denied|No such file or directory)$/

/** Copies a file, link or folder to `path` in `root`, in place of what is there. What cannot be read is left out. */
export async function copyTo(source: Buffer, root: string, path: Path, signal?: AbortSignal): Promise<void> {
  await makeRoom(root, path)
  const target = onDisk(root, path)
  const stats = statOf(source)
  if (stats?.isSymbolicLink()) await symlink(await readlink(source, 'buffer'), target)
  else if (stats?.isDirectory()) await copyFolder(source.toString(), target.toString(), signal)
  else if (stats?.isFile())
    await copyFile(source, target, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE)
      .then(() => utimes(target, stats.atime, stats.mtime))
      .catch(unless('ENOENT', 'EACCES'))
}

async function copyFolder(source: string, target: string, signal?: AbortSignal): Promise<void> {
  const options = CP_OPTIONS[process.platform]
  if (!options) return cp(source, target, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true })
  const { errors } = await runProgram('cp', [...options, '--', source, target], {
    signal,
    accept: (code) => code === 1,
  })
  const fault = errors.split('\n').find((line, index, lines) => index < lines.length - 1 && !NOT_TO_BE_HAD.test(line))
  if (fault) throw new Error(`${source} could not be copied: ${fault}`)
}
