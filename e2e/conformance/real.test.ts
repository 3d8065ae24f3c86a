import { sharedHost } from './host.ts'
import { conformance } from './suite/index.ts'

conformance(sharedHost())
