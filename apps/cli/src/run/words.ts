// What a run tells its captain.

/** It comes before the captain plans, and with each plan or change that awaits approval. */
export const approvalNote = (yes: boolean | undefined): string =>
  yes
    ? 'The user has approved your plans and changes in advance, so they start by themselves. Do not ask for approval.'
    : 'When your turn ends, the user is shown each plan or change in their terminal and asked to approve it. Do not repeat it, or say that it has begun.'

const GO_ON = 'Go on, and have the work finished that is still open, failed or cancelled. Or tell me what it needs.'

export const goOn = (undone: string[] | undefined): string =>
  undone ? `${GO_ON} Leave out what I undid: ${undone.join(', ')}.` : GO_ON

export const SAID_NO = 'I said no to what awaited my approval, and left. Change nothing unless I ask you to.'
