export { MemoryCheckouts } from './memory.ts'
export type * from './port.ts'
