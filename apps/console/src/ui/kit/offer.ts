// One thing that the operator can do, as a menu or a row of buttons shows it.
import type { Component } from 'vue';

export interface Offer {
  label: string;
  icon: Component;
  run: () => unknown;
  destroys?: boolean;
}
