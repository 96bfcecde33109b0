// Makes up callsigns that are easy to say across a room, and that nobody minds being given.
import { itemAt } from '@podbay/formats';
import type { Random } from '@podbay/sim';
import { shuffled } from './shuffled';

const FIRST_WORDS =
  `Amber Arctic Atomic Blazing Bold Brass Bronze Chrome Cobalt Copper Cosmic Crimson
  Dusk Electric Ember Frost Ghost Golden Granite Indigo Iron Jet Lucky Lunar Midnight Mighty Neon
  Nimble Onyx Phantom Plasma Polar Rapid Rogue Scarlet Shadow Silent Silver Solar Sonic Static Storm
  Swift Thunder Turbo Velvet Wild Winter`.split(/\s+/);

const SECOND_WORDS = `Anvil Arrow Badger Bison Cobra Comet Condor Coyote Cyclone Dagger Dingo Dragon
  Falcon Ferret Fox Gecko Griffin Hammer Hawk Heron Hornet Ibex Jackal Jaguar Kestrel Kraken Lynx
  Mamba Mantis Meteor Moose Nomad Orca Osprey Otter Owl Panther Raven Rhino Rocket Sabre Shark
  Sparrow Tiger Viper Walrus Wombat Yeti`.split(/\s+/);

/** Every callsign once. No word comes round again until all the others have had their turn. */
export function* madeUpCallsigns(random: Random): Generator<string> {
  const firsts = shuffled(FIRST_WORDS, random);
  const seconds = shuffled(SECOND_WORDS, random);
  for (const shift of seconds.keys()) {
    for (const [index, first] of firsts.entries()) {
      yield `${first} ${itemAt(seconds, (index + shift) % seconds.length)}`;
    }
  }
}
