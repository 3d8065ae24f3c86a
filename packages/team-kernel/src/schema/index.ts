// All that is stored.
export * from './routes.ts'
export * from './seat.ts'
export * from './task.ts'
export * from './team.ts'
export * from './values.ts'
export * from './work.ts'
