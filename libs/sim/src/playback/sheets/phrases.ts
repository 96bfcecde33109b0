// The sentences that stories are told in. Each must stand alone, since any other may be left out.
// `{who}` and `{whom}` are pilots or teams; the other blanks are filled with plain words.

export const PHRASES = {
  opening: [
    'Today it is {place}. The bay doors part, and your {mech} drops in{company}.',
    'Welcome to {place}. {tons} tons of {mech} hit the ground{company}.',
    'Clamps off. You ride your {mech} down to {place}{company}.',
    'Your {mech} reaches {place} with every lamp green{company}.',
  ],
  lateOpening: [
    'The fight is already on when your {mech} reaches {place}.',
    'You come late to {place}, in a {mech} without a scratch.',
  ],
  firstHit: [
    'You find the range: your {weapon} rings off {whom}.',
    'You open your account on {whom}, with the {weapon}.',
    '{whom} is the first to feel your {weapon}.',
    'Your first hit goes to {whom}, by way of the {weapon}.',
  ],
  firstBlood: [
    'First blood is yours! {whom} goes down to your {weapon}.',
    'Nobody has fallen until your {weapon} finds {whom}. First blood!',
  ],
  kill: [
    'Your {weapon} punches through, and {whom} is scrap.',
    '{whom} lingers in your sights a moment too long.',
    'You take {whom} apart, plate by plate.',
    'One more from the {weapon}, and the {theirs} of {whom} folds up.',
    'A column of smoke marks the spot where {whom} met your {weapon}.',
    'You finish {whom} with the {weapon}.',
    '{whom} has no answer to your {weapon}.',
    'Scratch one {theirs}, lately the property of {whom}.',
    'Your {weapon} has the last word with {whom}.',
    'You leave {whom} burning.',
    'The salvage crew can thank you for what is left of {whom}.',
    'Armour flies, alarms wail, and {whom} is gone. Your kill.',
  ],
  toppling: [
    'You shoot a leg from under {whom}, who topples and stays down.',
    'With a leg shot through, {whom} crashes to the ground. The kill is yours.',
    'You aim low, and the {theirs} of {whom} goes over like a tree.',
    '{whom} limps, staggers and falls, with your fire to thank.',
  ],
  flushing: [
    '{whom} has had enough of you, and ejects.',
    'The canopy blows, and {whom} leaves the wreck to you.',
    '{whom} sees how this will end, and punches out.',
    'You press so hard that {whom} abandons the {theirs}.',
    'A seat rockets skyward with {whom} in it. You get the kill.',
  ],
  revenge: [
    'You have not forgotten {whom}. Your {weapon} settles the debt.',
    'Revenge: this time it is {whom} who burns.',
    'You return the favour to {whom}, with interest.',
    '{whom} got you last time. Not this time.',
    'An old score is settled, and {whom} is on the wrong end of it.',
  ],
  giantKilling: [
    '{whom} outweighs you by {tons} tons, and falls all the harder.',
    'Giving away {tons} tons, you bring down the {theirs} of {whom}.',
    'Size is not everything, as {whom} learns from your {weapon}.',
  ],
  double: [
    'And another! Within seconds, {whom} is your next kill.',
    'Your guns have no time to cool before {whom} falls too.',
    'You swing straight from one kill to the next: {whom}.',
    'The smoke has not cleared when {whom} joins the wreckage.',
  ],
  streak: [
    'You down {whom}, for {count} kills without losing a mech.',
    'That is {count} in a row, and {whom} is the latest.',
    'Still in the same {mech}, you down {whom} to make it {count}.',
    'Nobody can stop you. {whom} is victim number {count} of this {mech}.',
  ],
  friendlyKill: [
    'Check your fire! That was {whom}, from your own side.',
    'You destroy {whom}, who was on your side, and will want a word later.',
  ],
  death: [
    '{who} gets through your armour with the {weapon}, and the screens go dark.',
    'Your {mech} comes apart under the guns of {who}.',
    'The last thing that you hear is the {weapon} of {who}.',
    '{who} catches you, and that is the end of this {mech}.',
    'Every lamp turns red. {who} has you.',
    'You take one hit too many from {who}.',
    '{who} turns your {mech} into a landmark.',
    'The {theirs} of {who} wins this one, and you go down in flames.',
  ],
  nemesis: [
    '{who} again! That makes {count} mechs that they owe you.',
    'For the {nth} time, it is {who} who brings you down.',
  ],
  toppled: [
    '{who} takes out your leg, and the ground comes up fast.',
    'A leg gives way, thanks to {who}, and your {mech} never gets up.',
    'Your {mech} topples, crippled by {who}.',
  ],
  ejection: [
    'You pull the handle, and watch your {mech} from above.',
    'You punch out, and leave the {mech} to its fate.',
    'Time to go. You eject.',
    'The {mech} is past saving, so you save yourself.',
  ],
  accident: [
    'Your {mech} is wrecked, with nobody else to blame.',
    'The scenery wins, and your {mech} is a write-off.',
  ],
  friendlyDeath: [
    'You are shot down by {who}, who is meant to be on your side.',
    'With friends like {who}, you have no need of enemies. Your {mech} is lost.',
  ],
  maiming: [
    'Your {zone} is shot away.',
    'There goes your {zone}, in a shower of sparks.',
    'A lurch, an alarm, and your {zone} is lying on the ground.',
  ],
  return: [
    'A fresh {mech}, and you are back in it.',
    'You drop again, with new paint and old scores to settle.',
    'The hangar sends down another {mech}.',
  ],
  lastLife: [
    'That was your last mech. You watch the rest from the pod.',
    'The hangar has no more mechs for you, and you are out.',
  ],
  removal: ['Mission control calls you in, and your part in the fight ends here.'],
  hill: [
    'You take the hill, and have it to yourself for {span}.',
    'The hill is yours, and stays so for {span}.',
    'You plant your feet on the hill. For {span}, nobody shifts you.',
  ],
  beacon: [
    'You snatch the beacon, and keep it for {span}.',
    'The beacon is yours, and for {span} so is all the attention.',
    'You make off with the beacon, for a run of {span}.',
  ],
  rivalHill: ['{who} takes the hill, and holds it for {span}.', 'For {span}, {who} owns the hill.'],
  rivalBeacon: [
    '{who} grabs the beacon, and keeps it for {span}.',
    'The beacon spends {span} with {who}.',
  ],
  target: [
    'Your {nth} target goes down.',
    'Steady, squeeze, and target number {count} drops.',
    'You knock over your {nth} target.',
    'Good shooting: that brings your targets to {count}.',
  ],
  lead: [
    'You take the lead, on {points}.',
    'With {points} on the board, you are out in front.',
    'Your name goes to the top of the table, on {points}.',
  ],
  rivalLead: [
    '{who} takes the lead, on {points}.',
    '{who} goes to the top of the table.',
    '{who} moves to the front, with {points}.',
  ],
  rivalFirstBlood: [
    '{who} draws first blood, at the expense of {whom}.',
    'The first wreck of the mission is {whom}, and the credit goes to {who}.',
  ],
  rivalKill: [
    'Elsewhere, {who} wrecks {whom}.',
    '{whom} falls to {who}.',
    '{who} gets the better of {whom}.',
    'Over the radio: {whom} is down, and {who} claims it.',
    '{who} sends {whom} back to the hangar.',
    '{whom} picks a fight with {who}, and loses.',
  ],
  allyKill: ['Your ally {who} brings down {whom}.', 'One for your side: {who} wrecks {whom}.'],
  allyDeath: ['Your side loses {whom} to {who}.', '{who} cuts down your ally {whom}.'],
  noShots: [
    'You hold your fire from start to finish, and bring every round home.',
    'Your guns stay cold all mission. The armourer is delighted.',
  ],
  noHits: [
    'Your shots keep heads down, but none finds its mark this time.',
    'The scenery takes all that you fire. Next time, something else will.',
  ],
  unbeaten: [
    'You walk home in the {mech} that you came in.',
    'Your first {mech} is also your last: it is still standing.',
  ],
  win: [
    'It is over, and the day is yours, with {points}.',
    'The guns fall silent. With {points}, you stand above them all.',
    'Cease fire. Nobody can match your {points}.',
  ],
  draw: ['It ends level at the top, and you share first place on {points}.'],
  solo: ['You shut down with {points} to your name.', 'The sortie ends, and you log {points}.'],
  placing: [
    'It is over. You finish {nth} of {count}, with {points}, and {who} takes the day.',
    'The guns fall silent with {who} on top. You are {nth} of {count}, on {points}.',
  ],
  placingBelowDraw: ['It ends in a tie for first. You finish {nth} of {count}, with {points}.'],
  teamWin: [
    'Team {who} takes the day, and you bring it {points}.',
    'Victory for team {who}! Your share is {points}.',
  ],
  teamDraw: ['It ends with teams level at the top. Your own share is {points}.'],
  teamLoss: [
    'Team {who} takes the day. You finish on {points}.',
    'It ends with team {who} on top. You bring your side {points}.',
  ],
  void: ['The mission ends, but has been declared void, so nobody wins it.'],
} as const satisfies Record<string, readonly string[]>;

export type Theme = keyof typeof PHRASES;
