export { FileStore, type FileStoreOptions } from './file-store.ts'
export { type MigrationReport, migrateWorkspace } from './migration/migrate.ts'
export { osLocks, whyNoLocks } from './os-locks.ts'
export { whyNotStateDir } from './state-dir.ts'
