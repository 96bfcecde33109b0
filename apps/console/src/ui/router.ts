// The console's pages, and who is let into them.
import { watch } from 'vue';
import {
  createRouter,
  createWebHistory,
  START_LOCATION,
  type RouteLocationNormalized,
  type RouteLocationRaw,
  type RouteRecordRaw,
} from 'vue-router';
import SetupPage from './access/SetupPage.vue';
import SignInPage from './access/SignInPage.vue';
import { refreshSession, session } from './api/session';
import BoardPage from './board/BoardPage.vue';
import CamerasPage from './cameras/CamerasPage.vue';
import LeaderboardPage from './careers/LeaderboardPage.vue';
import CheckInPage from './check-in/CheckInPage.vue';
import RemotePage from './debrief/RemotePage.vue';
import DeskPage from './desk/DeskPage.vue';
import EditorPage from './editor/EditorPage.vue';
import HealthPage from './health/HealthPage.vue';
import HistoryPage from './history/HistoryPage.vue';
import MissionPage from './history/MissionPage.vue';
import LeaguePage from './leagues/LeaguePage.vue';
import LeaguesPage from './leagues/LeaguesPage.vue';
import LibraryPage from './library/LibraryPage.vue';
import PartiesPage from './parties/PartiesPage.vue';
import PartyPage from './parties/PartyPage.vue';
import PilotsPage from './pilots/PilotsPage.vue';
import PosterPage from './settings/PosterPage.vue';
import SettingsPage from './settings/SettingsPage.vue';
import SheetsPage from './sheets/SheetsPage.vue';
import AppShell from './shell/AppShell.vue';
import NotFoundPage from './shell/NotFoundPage.vue';
import StationsPage from './stations/StationsPage.vue';
import TimelinePage from './timeline/TimelinePage.vue';
import { forgetTrial } from './trial/stored-trial';
import TrialPage from './trial/TrialPage.vue';

declare module 'vue-router' {
  interface RouteMeta {
    title?: string;
  }
}

const idOf = ({ params }: RouteLocationNormalized): number => Number(params.id);
const idProps = (route: RouteLocationNormalized): { id: number } => ({ id: idOf(route) });

const pagesInShell: RouteRecordRaw[] = [
  { path: '', component: DeskPage, meta: { title: 'Desk' } },
  { path: 'missions/new', component: EditorPage, meta: { title: 'New mission' } },
  {
    path: 'missions/:id(\\d+)/edit',
    component: EditorPage,
    props: (route) => ({ source: { id: idOf(route), use: 'edit' } }),
    meta: { title: 'Edit mission' },
  },
  {
    path: 'missions/:id(\\d+)/again',
    component: EditorPage,
    props: (route) => ({ source: { id: idOf(route), use: 'copy' } }),
    meta: { title: 'Fly again' },
  },
  { path: 'stations', component: StationsPage, meta: { title: 'Stations' } },
  { path: 'pilots', component: PilotsPage, meta: { title: 'Pilots' } },
  { path: 'history', component: HistoryPage, meta: { title: 'History' } },
  {
    path: 'history/:id(\\d+)',
    component: MissionPage,
    props: idProps,
    meta: { title: 'Mission' },
  },
  { path: 'library', component: LibraryPage, meta: { title: 'Library' } },
  { path: 'remote/:id(\\d+)', component: RemotePage, props: idProps, meta: { title: 'Remote' } },
  { path: 'check-in', component: CheckInPage, meta: { title: 'Check-in' } },
  { path: 'timeline', component: TimelinePage, meta: { title: 'Timeline' } },
  { path: 'parties', component: PartiesPage, meta: { title: 'Parties' } },
  { path: 'parties/:id(\\d+)', component: PartyPage, props: idProps, meta: { title: 'Party' } },
  { path: 'report', component: () => import('./owner/ReportPage.vue'), meta: { title: 'Report' } },
  { path: 'staff', component: () => import('./owner/StaffPage.vue'), meta: { title: 'Staff' } },
  { path: 'log', component: () => import('./owner/LogPage.vue'), meta: { title: 'Log' } },
  {
    path: 'backups',
    component: () => import('./backups/BackupsPage.vue'),
    meta: { title: 'Backups' },
  },
  { path: 'settings', component: SettingsPage, meta: { title: 'Settings' } },
  { path: 'health', component: HealthPage, meta: { title: 'Health' } },
  { path: 'cameras', component: CamerasPage, meta: { title: 'Trackside cameras' } },
  { path: 'poster', component: PosterPage, meta: { title: 'Poster for spectators' } },
  {
    path: 'pilots/:id(\\d+)',
    component: () => import('./careers/CareerPage.vue'),
    props: idProps,
    meta: { title: 'Career' },
  },
  { path: 'leaderboard', component: LeaderboardPage, meta: { title: 'Leaderboard' } },
  { path: 'leagues', component: LeaguesPage, meta: { title: 'League nights' } },
  {
    path: 'leagues/:id(\\d+)',
    component: LeaguePage,
    props: idProps,
    meta: { title: 'League night' },
  },
  { path: 'board', component: BoardPage, meta: { title: 'Lobby board' } },
  {
    path: 'webhooks',
    component: () => import('./webhooks/WebhooksPage.vue'),
    meta: { title: 'Webhooks' },
  },
  {
    path: 'content/:shelf(mechs|maps|sounds|scenarios|art|packs)?',
    component: () => import('./content/ContentPage.vue'),
    props: ({ params }) => ({ shelf: params.shelf || 'mechs' }),
    meta: { title: 'Content' },
  },
  { path: ':unknown(.+)', component: NotFoundPage, meta: { title: 'Not found' } },
];

export const router = createRouter({
  history: createWebHistory(),
  scrollBehavior: (to, from, saved) => saved ?? (to.path !== from.path && { top: 0 }),
  routes: [
    { path: '/setup', component: SetupPage, meta: { title: 'Set up' } },
    { path: '/sign-in', component: SignInPage, meta: { title: 'Sign in' } },
    {
      path: '/sheets/:id(\\d+)',
      component: SheetsPage,
      props: idProps,
      meta: { title: 'Score sheets' },
    },
    {
      path: '/try',
      component: TrialPage,
      meta: { title: 'Try it' },
      // Only a reload comes back to a trial. The button always starts a new one.
      beforeEnter: (_to, from) => {
        if (from !== START_LOCATION) forgetTrial();
      },
    },
    { path: '/', component: AppShell, children: pagesInShell },
  ],
});

/** Where the visitor belongs, when that is not where they are going. */
function accessRedirect(to: RouteLocationNormalized): RouteLocationRaw | undefined {
  if (session.value?.needsSetup) return to.path === '/setup' ? undefined : '/setup';
  if (session.value?.user) {
    if (to.path !== '/sign-in' && to.path !== '/setup') return undefined;
    return typeof to.query.next === 'string' ? to.query.next : '/';
  }
  if (to.path === '/sign-in') return undefined;
  const comesBack = to.path !== '/' && to.path !== '/setup';
  return { path: '/sign-in', query: comesBack ? { next: to.fullPath } : {} };
}

router.beforeEach(async (to) => {
  if (!session.value) await refreshSession();
  return accessRedirect(to);
});

router.afterEach(({ meta }) => {
  document.title = `${meta.title} · Podbay`;
});

// Signing in, signing out and a session that lapses all move the visitor in the same way.
watch(session, (_now, before) => {
  const redirect = before && accessRedirect(router.currentRoute.value);
  if (redirect) void router.replace(redirect);
});
