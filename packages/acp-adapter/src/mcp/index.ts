export { paragraphs } from '../words.ts'
export { type Answer, type ToolServerOptions, toolServer } from './server.ts'
export { Turns } from './turns.ts'
