// Whether the set-up screen is open.
import { ref } from 'vue';

export const isSetupOpen = ref(false);

export function openSetup(): void {
  isSetupOpen.value = true;
}
