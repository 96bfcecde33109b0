<!-- The overlay canvas's fallback content, which a screen reader reads in its place. -->
<script setup lang="ts">
import type { Transcript } from '../overlay/transcript';

defineProps<{ transcript: Transcript }>();
</script>

<template>
  <p>{{ transcript.caption }}</p>
  <p role="timer" aria-label="Time left">{{ transcript.clock }}</p>
  <p role="status">{{ transcript.banner }}</p>
  <table v-if="transcript.ranking" aria-label="Ranking">
    <thead>
      <tr>
        <th scope="col">Rank</th>
        <th scope="col">Pilot</th>
        <th scope="col">Kills</th>
        <th scope="col">Score</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="row in transcript.ranking"
        :key="row.callsign"
        v-memo="[row.rank, row.kills, row.score]"
      >
        <td>{{ row.rank }}</td>
        <th scope="row">{{ row.callsign }}</th>
        <td>{{ row.kills }}</td>
        <td>{{ row.score }}</td>
      </tr>
    </tbody>
  </table>
  <p v-for="(line, index) in transcript.contest" :key="index">{{ line }}</p>
  <div role="log" aria-label="Kills">
    <p v-for="(kill, index) in transcript.kills" :key="index">{{ kill }}</p>
  </div>
</template>
