export { apply, chunkImporter, inject } from '@agent-team/dsh-adapter/client'
