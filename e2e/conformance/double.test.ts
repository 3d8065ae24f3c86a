import { resolve } from 'node:path'
import { sharedHost } from './host.ts'
import { conformance } from './suite/index.ts'

conformance(sharedHost({ bin: resolve(import.meta.dirname, 'double/bin.ts') }))
