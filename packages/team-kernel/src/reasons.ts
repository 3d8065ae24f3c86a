// Why something happened or was refused is a code with parameters, so that it can be stored, compared and worded for any
// reader. These tables define the codes, and word them for a model. Each `{slot}` is a parameter.

/** Why a team paused, an attempt ended or a turn broke. */
const CAUSES = {
  /** Words that are not ours: a provider's, a model's or the user's. */
  text: '{text}',
  user_paused: 'The user paused the team.',
  captain_paused: 'The captain paused the team.',
  user_stopped: 'The user stopped the team.',
  captain_interrupted: 'The user stopped the captain.',
  many_attempts: '{task} has been tried {count} times without success.',
  many_rejections: '{task} has been rejected {count} times.',
  many_requests: '{name} has made {count} model requests without finishing.',
  many_messages: 'Agents have exchanged messages {count} times with no task ending.',
  budget_spent: 'The budget of {count} tokens is used up.',
  money_spent: 'The budget of {amount} {currency} is used up.',
  other_currency: 'The budget is in {currency}, and the prices no longer are. The user must set it again.',
  no_price:
    'A budget in money needs the price of {model}. The user can give it in the settings, or remove that budget.',
  interrupted: 'The team was interrupted a while ago, and waits to be resumed.',
  earlier_version: 'The team is from an earlier version, and waits to be resumed.',
  plan_mode: 'The conversation is in plan mode, and the team works once the user has left it.',
  read_only: "The user's permission is read-only, and finished work lands once it allows writing.",
  no_key:
    '{name} cannot use {model}: the key or sign-in is missing or refused. Mend that and resume, or give it another model. The provider said: {text}',
  no_balance:
    '{name} cannot use {model}: the balance or quota is used up. Top it up and resume, or give it another model. The provider said: {text}',
  no_access:
    '{name} cannot use {model}: the account has no access to it. Get access and resume, or give it another model. The provider said: {text}',
  seat_fault: '{name} cannot run: {text}',
  checkouts_broke: 'The checkouts or checks do not work: {detail}',
  team_archived: 'The team was archived.',
  /** An attempt's cause is read long after, so these tell what happened, and not how things stand. */
  cancelled: 'it was cancelled',
  replaced: '{task} replaces it',
  needs_cancelled: 'it needs {task}, which was cancelled',
  reassigned: 'it was reassigned to {name}',
  new_dependency: 'it came to depend on unfinished work',
  other_taker: 'it was meant for someone else',
  new_check: 'it got a new check',
  new_terms: 'it changed while its result waited to land',
  conflict: 'Its change has a conflict with the workspace, in {files}.',
  check_failed: 'A check failed on the workspace with its change.',
  undone: 'The user took its change back.',
  files_in_use: 'its files were in use by another task',
  unapproved: "it was changed, which needed the user's approval",
  waived: 'the user waived its review',
  member_removed: '{name} was removed',
  member_left: '{name} left before finishing.',
  no_report: 'Its turn ended without a report.',
  no_output: 'The model gave no output for {count} s.',
  no_step: 'It was woken, but never took a step.',
  output_limit: "The response was cut off at the model's output limit.",
  step_refused: 'A hook or another plugin of the host refused the step.',
  captain_closed: "The captain's conversation is not open.",
  host_lacks: 'The host lacks {what}, which a team needs.',
  /** Why an outside agent cannot run. `detail` is not ours, and comes last because a long one is cut. */
  agent_not_granted: 'The user has not allowed the agent {agent}. They can, with: agent-team agents allow {agent}',
  agent_missing: 'The program of the agent {agent} is missing. The user must install it and allow it again: {detail}',
  agent_logged_out:
    "The agent {agent} is not logged in. The user must log in with the agent's own command, then resume.",
  agent_silent: 'The agent {agent} did not answer in time while it was starting.',
  agent_exited: 'The process of the agent {agent} ended unexpectedly: {detail}',
  agent_garbled: 'The agent {agent} does not speak the Agent Client Protocol: {detail}',
  agent_lacks: 'The agent {agent} lacks something that a team needs: {detail}',
  agent_forgot: 'The agent {agent} could not load its earlier conversation.',
  /** Why members share one folder. */
  chose_shared: 'The setting isolation is shared.',
  no_checkouts: 'This host cannot give a member a directory of its own.',
  no_git: 'git is not installed.',
  no_repository: 'The workspace is not in a git repository.',
  large_workspace: 'The workspace has more than {limit}.',
  odd_repository: 'This repository cannot have checkouts: {detail}',
} as const

/** By the `code` of the error that carries them. */
export const REFUSALS = {
  invalid: {
    blank: '{field}: must not be blank.',
    too_long: '{field}: is over {count} characters.',
    too_large: '{field}: is over {size}; write it to a file and give the path.',
    bad_field: '{field}: {problem}.',
    nameless: 'A member needs a name or a role.',
    name_reserved: 'The name "{name}" is reserved. Choose another.',
    second_captain: 'A team has one captain. Give the member another role.',
    not_a_member: 'Name a member, not the captain.',
    own_mailbox: 'That is you. Name someone else.',
    key_twice: 'Two tasks have the key "{key}". Give each its own.',
    key_like_id: 'The key "{key}" looks like an id, but that task would be {id}. Use a word.',
    lacks_role: '"{task}": {name} does not have the role {role}. Give only one; in an edit, clear removes the old.',
    unknown_role: '"{task}": no member does tasks as "{role}". Roles here: {roles}.',
    read_only_writes: '"{task}" is read-only and declares writes. Give only one; in an edit, clear removes the old.',
    cannot_edit: '"{task}" declares writes, and {name} may not edit. Give it to someone else.',
    bad_scope: 'writes: "{path}" must be a path or glob inside the workspace, such as src/api.',
    unknown_dependency: '"{task}" depends on "{key}", which is no task\'s key or id. Use one.',
    cycle: 'These tasks would wait for each other: {tasks}. Remove one of the dependencies.',
    replaces_itself: '{task} cannot replace itself. Name the task whose place it takes.',
    empty_revision: 'Nothing to revise. Give a goal, or tasks to add, edit, cancel or reopen.',
    empty_edit: 'The edit of {task} changes nothing. To remove a field, name it in clear.',
    set_and_cleared: 'The edit of {task} both sets and clears {field}. Do one.',
    cancelled_and_reopened: '{task} is both cancelled and reopened. Do one.',
    empty_update: 'Nothing to record. Give a status with output, or a question.',
    question_and_status: 'A question keeps the task open. Leave out one or the other.',
    no_result: 'Give output: the result, or why it failed.',
    wrong_check: '{task} completes with its change, or in a shared folder with a run of its check, and nothing else.',
    bare_rejection: 'A rejection needs a comment: what is wrong, and what would pass.',
    bare_revision: 'The verdict "revised" needs the right cause or a better note.',
  },
  forbidden: {
    no_seat: 'This conversation no longer has a place in the team. Stop here.',
    not_allowed: 'Only {who} can do that.',
    needs_approval: 'The plan awaits approval, which only the user can give.',
    users_budget: 'The user set the budget of {count} tokens, and only they can raise it.',
    users_pause: '{why} Only the user can resume the team: in its panel, or with the resume command. Tell them.',
    users_cancel: 'The user cancelled {tasks}, and only they can have that done after all: in the panel. Tell them.',
    users_plan: 'The team has open work that the user has paused or has yet to approve, so only they can archive it.',
    users_check: 'Only the user can change the commands of this team, to: {commands}. Ask them.',
    users_other_check: 'Only the user can change the check of this team from {former} to: {commands}. Ask them.',
    users_declined:
      'Not done: the user was asked, and did not allow it. Go on without it, or tell them why it is needed.',
    user_first: '{task} has not passed its review. Ask the user before you archive or replace the team.',
    governed_first: 'The team is governed. Ask the user before you archive it or replace it with one that is not.',
    terms_first:
      'What the user approved, budgeted or cancelled ends with the team. Ask before you archive or replace it.',
    paused_first: '{why} Ask the user before you archive or replace the team.',
  },
  not_found: {
    no_task: 'There is no task "{key}". The team has {count}, with ids from t1.',
    no_member: 'Nobody in the team is named "{name}". Use one of: {names}.',
    no_team: 'There is no team "{id}" in this workspace. Check the id.',
    result_missing: 'The result {path} of team {id} is missing. Restore the file or redo the task.',
  },
  conflict: {
    team_exists: 'Team {id} already exists. Use a new id.',
    name_taken: 'The name "{name}" is taken, or belonged to a removed member. Choose another.',
    second_commissar: 'The team already has a commissar.',
    not_at_work: '{name} is not at work.',
    nothing_to_approve: 'No plan awaits approval.',
    being_revised: 'The plan was sent back, and waits for the captain to revise it.',
    host_forbids: '{why}',
    dead_dependency: '"{task}" depends on {key}, which is {status}. Reopen that first.',
    completed: '{task} is completed and stays so. Add a task that depends on it.',
    already_cancelled: '{task} is already cancelled.',
    not_stopped: '{task} is {status} and has not come to a stop, so it needs no retry.',
    not_running: 'Not now: the team is {phase}. Do no more work until it runs.',
    hands_full: 'You cannot take {task}: you hold {held}; finish that first.',
    not_free: 'You cannot take {task}: it is {status}, or for someone else; agent_teams_reassign_task moves it.',
    not_ready: 'You cannot take {task}: it waits for {what}.',
    nothing_to_waive: '{task} is {status}: no result of it awaits review.',
    nothing_to_dismiss: '{task} has no open finding, and owes no review.',
    nothing_to_check: 'There is no check to run again.',
    team_at_work: 'That team is at work under its captain. The user must pause it first.',
    led_elsewhere: 'Another process leads that team. The user must end it first.',
    being_written: "{task} is being written to the user's files. Try again in a moment.",
    not_landed: '{task} has no change in the workspace to take back, or is still open.',
    undo_conflicts: '{task} cannot be taken back, for later edits overlap it in {files}. Nothing was changed.',
    undo_later_first:
      '{task} cannot be taken back, for later work overlaps it in {files}. Undo {tasks} first. Nothing was changed.',
    not_put_back: 'Nothing was put back, for {files} changed just then. Try again.',
    not_committed: 'Nothing was committed. {detail}',
    nothing_landed: 'No task of this team has a change in the workspace.',
    no_retro: '{task} has no retrospective. A task gets one when it ends.',
  },
  stale: {
    plan_changed: 'The plan has just changed. Look at it again, then approve.',
    question_settled: 'The question of {name} is no longer open, so the answer was not sent.',
    permission_gone: '{name} no longer waits for that permission, so the answer was not used.',
    newer_result: '{task} has a newer result. Look at that before you waive its review.',
    not_held: 'Not recorded: {task} is {status} and you do not hold it. Do no more on it.',
    not_taken: 'Not recorded: {task} is {status} and you do not hold it. Take it first (agent_teams_claim_task).',
    other_job: 'Not recorded: {task} is {status} and you do not hold it. Your {kind} is {held}.',
    not_briefed: 'Not recorded: {task} is now attempt {id}. Work from its latest brief.',
    terms_changed: 'Not recorded: {what} changed after your brief. Read the new one; if your work fits, call again.',
  },
  gate: {
    light_team: 'A light team has no commissar, so no reviews. Use mode "standard" (agent_teams_set_mode).',
    no_commissar: '"{task}" needs a review. Add a reviewer first: agent_teams_add_member with role "commissar".',
    keeps_commissar: 'A governed team keeps its commissar.',
    mode_fixed: 'The mode is {mode}, and only goes from light to standard or governed.',
    only_reviews: '{name} only reviews. Give "{task}" to someone else.',
    stays_gated: '{task} stays gated: its risk cannot be lowered. Only the user can waive a review.',
  },
  limit: {
    many_members: 'A team has at most {count} members, the commissar included.',
    many_tasks: 'A team has at most {count} tasks. Finish this one and create another.',
    raise_budget: 'The budget of {count} tokens is used up. Whoever set it must raise it first.',
    over_budget: '{why}',
  },
  route: {
    captains_model_unknown: "The captain's model is not known while its conversation is closed. Open that first.",
    model_unknown: 'There is no model {model}. {choices}',
    model_not_granted: 'The user has not allowed {model} for members. {choices}',
    bad_effort: '{model} cannot run at that effort. {choices}',
  },
  unsupported: {
    no_checks: '{detail} Leave out check, and put the command in acceptance.',
    no_tool_limit: 'The tools of {name} cannot be limited so: {detail}',
    pins_full: 'Pinned lessons go into every brief, and may take {count} tokens in all. Unpin or shorten one first.',
    needs_price: 'A budget in money needs the price of {model}. Only the user can give it, in the settings.',
    no_changes: 'The members of this team share one folder, so their changes are not on record.',
    no_usage: 'The host of {name} does not count tokens, so no budget can be held. Go without one or the other.',
  },
  archived: { archived: 'Team {id} is archived and cannot change. Create a new team for further work.' },
  damaged: { damaged: '{path} is damaged ({detail}). It was left as it is: repair it or move it away.' },
  storage: {
    unreadable: 'Could not read {path} ({detail}). Check the disk and its permissions, then try again.',
    unwritable: 'Could not write {path} ({detail}). Nothing was changed. Check permissions, and who holds it open.',
    disk_full: 'Could not write {path} ({detail}). Nothing was changed. Free some disk space and try again.',
  },
} as const

/** What an agent is told at its next step. */
const NOTICES = {
  job_lost: 'You no longer hold {task}: {why}. Do no more work on it.',
  old_failure:
    "The team's check fails even without the team's changes, so {task} cannot land; agent_teams_status with its task_id has the output. If the job is to make it pass, just end your turn. If the command cannot work here, give one that does (check in agent_teams_revise), or add a task that mends the cause.",
  took_out:
    "Your tools took uncommitted work out of the user's files: {files}. Unless the user asked for that, put it back now (git stash pop, if you stashed it), or tell them that the team's panel can.",
  checkout_lost: 'Your checkout was deleted and has been made anew. What you had not handed in is gone.',
  cut_off: 'Your last turn was cut off. Go on from there.',
  answer_owed: 'Your last turn was cut off. Answer {names} with agent_teams_send_message.',
  mail_unseen: 'Your last turn broke off before you had seen to your latest mail.',
  budget_low: 'The team has used {spent} of its {count} tokens, and pauses when all are used.',
  money_low: 'The team has used most of its budget of {amount} {currency}, and pauses when all is used.',
  input_owed: 'Before the upgrade, {tasks} waited for an answer from the user. Ask before you resume.',
  plan_returned: 'The user sent the plan back. Change it with agent_teams_revise; it then awaits approval.',
  /** These three are `details` of the next. */
  took_back: 'of {task}. Its change is out of their files, and it counts as cancelled.',
  built_on: 'Landed work builds on it, and may no longer be right: {tasks}.',
  committed: 'of {tasks} to the new branch {branch}. Left out: {rest}. Their files and HEAD are as they were.',
  /** The command as the user gave it. */
  user_acted: 'The user did this: {command} {details}',
} as const

type Slots<Text> = Text extends `${string}{${infer Slot}}${infer Rest}` ? Slot | Slots<Rest> : never
type Coded<Table, Why = never> = {
  [Code in keyof Table]: { code: Code } & { [Slot in Slots<Table[Code]>]: Slot extends 'why' ? Why : string | number }
}[keyof Table]

type Groups = typeof REFUSALS
type Refusals<Why> = { [Group in keyof Groups]: Coded<Groups[Group], Why> }[keyof Groups]
/** What can be stored as a cause. */
export type Reason = Coded<typeof CAUSES> | Exclude<Refusals<never>, { why: unknown }>
/** Also those that give another reason as `why`. */
export type Refusal = Coded<typeof CAUSES> | Refusals<Reason>
export type Notice = Coded<typeof NOTICES, Reason> | Reason

export const FOR_MODELS: Record<(Notice | Refusal)['code'], string> = Object.assign(
  { ...CAUSES, ...NOTICES },
  ...Object.values(REFUSALS),
)

export const SLOT = /\{(\w+)\}/g
export const forModel = (reason: Notice | Refusal): string =>
  FOR_MODELS[reason.code].replace(SLOT, (_, slot: string) => {
    const value = (reason as Record<string, string | number | Reason>)[slot]
    return typeof value === 'object' ? forModel(value) : String(value)
  })

/** The seat whose fault this is, if it is one seat's. */
export const faultySeat = (reason: Reason): string | undefined =>
  ['no_key', 'no_balance', 'no_access', 'seat_fault'].includes(reason.code) && 'name' in reason
    ? String(reason.name)
    : undefined

/** Outside text, on one line and of bounded length. */
export const quoted = (text: string, chars = 300): Extract<Reason, { code: 'text' }> => ({
  code: 'text',
  text: text.replace(/\s+/g, ' ').slice(0, chars).toWellFormed(),
})
