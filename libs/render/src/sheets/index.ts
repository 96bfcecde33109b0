// Score sheets as they go on paper, for the console and for a station that prints them.
export { chosenOf } from './chosen';
export { default as SheetStack } from './SheetStack.vue';
