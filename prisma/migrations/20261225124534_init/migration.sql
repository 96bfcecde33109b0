-- CreateTable
CREATE TABLE "BoardSettings" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "hasSidePanel" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "BoardLogo" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "bytes" BLOB NOT NULL
);

-- CreateTable
CREATE TABLE "BoardNotice" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "position" INTEGER NOT NULL,
    "heading" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "lastDay" TEXT
);

-- CreateTable
CREATE TABLE "Spool" (
    "missionId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "bytes" BLOB NOT NULL,
    CONSTRAINT "Spool_missionId_fkey" FOREIGN KEY ("missionId") REFERENCES "Mission" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Upload" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "file" TEXT NOT NULL,
    "scores" JSONB NOT NULL,
    "isCutShort" BOOLEAN NOT NULL,
    "bytes" BLOB
);

-- CreateTable
CREATE TABLE "Card" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "missionId" INTEGER,
    "uploadId" INTEGER,
    "at" DATETIME NOT NULL,
    "map" TEXT NOT NULL,
    "mapTitle" TEXT NOT NULL,
    "scenario" TEXT NOT NULL,
    "scenarioTitle" TEXT NOT NULL,
    "searchKey" TEXT NOT NULL,
    "durationSeconds" REAL NOT NULL,
    "sizeBytes" INTEGER NOT NULL,
    "sha256" TEXT NOT NULL,
    "isPinned" BOOLEAN NOT NULL DEFAULT false,
    "keptFrom" DATETIME NOT NULL,
    "prunedAt" DATETIME,
    "isDamaged" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "Card_missionId_fkey" FOREIGN KEY ("missionId") REFERENCES "Mission" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Card_uploadId_fkey" FOREIGN KEY ("uploadId") REFERENCES "Upload" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Retention" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "keepDays" INTEGER
);

-- CreateTable
CREATE TABLE "Tape" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "missionId" INTEGER NOT NULL,
    "callsign" TEXT NOT NULL,
    "height" INTEGER NOT NULL,
    "framesPerSecond" INTEGER NOT NULL,
    "state" TEXT NOT NULL DEFAULT 'queued',
    "isWanted" BOOLEAN NOT NULL,
    "queuedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "progress" REAL NOT NULL DEFAULT 0,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "fault" TEXT,
    "format" TEXT,
    "bytes" INTEGER,
    "seconds" REAL,
    CONSTRAINT "Tape_missionId_fkey" FOREIGN KEY ("missionId") REFERENCES "Mission" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LogbookEntry" (
    "pilotId" INTEGER NOT NULL,
    "missionId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "endedAt" DATETIME NOT NULL,
    "isWin" BOOLEAN NOT NULL,
    "ownKills" INTEGER NOT NULL DEFAULT 0,
    "ownPoints" INTEGER NOT NULL DEFAULT 0,
    "mu" REAL NOT NULL,
    "sigma" REAL NOT NULL,
    "rating" INTEGER NOT NULL,
    "missions" INTEGER NOT NULL,
    "wins" INTEGER NOT NULL,
    "kills" INTEGER NOT NULL,
    "deaths" INTEGER NOT NULL,
    "shots" INTEGER NOT NULL,
    "hits" INTEGER NOT NULL,
    "points" INTEGER NOT NULL,

    PRIMARY KEY ("pilotId", "missionId"),
    CONSTRAINT "LogbookEntry_pilotId_fkey" FOREIGN KEY ("pilotId") REFERENCES "Pilot" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LogbookEntry_missionId_fkey" FOREIGN KEY ("missionId") REFERENCES "Mission" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Career" (
    "pilotId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "mu" REAL NOT NULL,
    "sigma" REAL NOT NULL,
    "rating" INTEGER NOT NULL,
    "missions" INTEGER NOT NULL,
    "wins" INTEGER NOT NULL,
    "kills" INTEGER NOT NULL,
    "deaths" INTEGER NOT NULL,
    "shots" INTEGER NOT NULL,
    "hits" INTEGER NOT NULL,
    "points" INTEGER NOT NULL,
    CONSTRAINT "Career_pilotId_fkey" FOREIGN KEY ("pilotId") REFERENCES "Pilot" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StaleMission" (
    "missionId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "endedAt" DATETIME NOT NULL,
    CONSTRAINT "StaleMission_missionId_fkey" FOREIGN KEY ("missionId") REFERENCES "Mission" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Mission" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "state" TEXT NOT NULL DEFAULT 'scheduled',
    "bayId" INTEGER,
    "egg" TEXT NOT NULL,
    "outline" JSONB NOT NULL,
    "cam" TEXT,
    "broadcast" JSONB,
    "rated" BOOLEAN NOT NULL,
    "title" TEXT,
    "queueOrder" REAL NOT NULL DEFAULT 0,
    "autoLoad" BOOLEAN NOT NULL DEFAULT false,
    "heldByOperator" BOOLEAN NOT NULL DEFAULT false,
    "repeatsId" INTEGER,
    "partyId" INTEGER,
    "round" INTEGER,
    "voidReason" TEXT,
    "replayKey" TEXT,
    "printedAt" DATETIME,
    "autoLaunchSeconds" INTEGER,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "startsAt" DATETIME,
    "loadedAt" DATETIME,
    "launchedAt" DATETIME,
    "endedAt" DATETIME,
    "durationSeconds" REAL,
    CONSTRAINT "Mission_bayId_fkey" FOREIGN KEY ("bayId") REFERENCES "Bay" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "Mission_partyId_fkey" FOREIGN KEY ("partyId") REFERENCES "Party" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "CrewMember" (
    "missionId" INTEGER NOT NULL,
    "callsignKey" TEXT NOT NULL,
    "pilotId" INTEGER NOT NULL,

    PRIMARY KEY ("missionId", "callsignKey"),
    CONSTRAINT "CrewMember_missionId_fkey" FOREIGN KEY ("missionId") REFERENCES "Mission" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "CrewMember_pilotId_fkey" FOREIGN KEY ("pilotId") REFERENCES "Pilot" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Preset" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "settings" JSONB NOT NULL
);

-- CreateTable
CREATE TABLE "Party" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "flightsEach" INTEGER NOT NULL,
    "plan" JSONB NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "League" (
    "partyId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "points" JSONB NOT NULL,
    "finalists" INTEGER NOT NULL,
    "autoFinal" BOOLEAN NOT NULL DEFAULT false,
    "bayIds" JSONB NOT NULL,
    "isClosed" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "League_partyId_fkey" FOREIGN KEY ("partyId") REFERENCES "Party" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PartyMember" (
    "partyId" INTEGER NOT NULL,
    "pilotId" INTEGER NOT NULL,
    "vehicle" TEXT,
    "experience" TEXT,
    "isOut" BOOLEAN NOT NULL DEFAULT false,
    "lot" REAL NOT NULL DEFAULT 0,

    PRIMARY KEY ("partyId", "pilotId"),
    CONSTRAINT "PartyMember_partyId_fkey" FOREIGN KEY ("partyId") REFERENCES "Party" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "PartyMember_pilotId_fkey" FOREIGN KEY ("pilotId") REFERENCES "Pilot" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Pilot" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "callsign" TEXT NOT NULL,
    "callsignKey" TEXT,
    "guest" BOOLEAN NOT NULL DEFAULT false,
    "sortKey" TEXT NOT NULL,
    "name" TEXT,
    "email" TEXT,
    "searchKey" TEXT NOT NULL,
    "experience" TEXT,
    "vehicle" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "BlockedWord" (
    "word" TEXT NOT NULL PRIMARY KEY
);

-- CreateTable
CREATE TABLE "ReportDay" (
    "day" TEXT NOT NULL PRIMARY KEY,
    "timeZone" TEXT NOT NULL,
    "until" DATETIME NOT NULL,
    "sums" JSONB
);

-- CreateTable
CREATE TABLE "Score" (
    "missionId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "pilotId" INTEGER,
    "name" TEXT NOT NULL,
    "team" TEXT,
    "bot" BOOLEAN NOT NULL,
    "rank" INTEGER NOT NULL,
    "score" INTEGER NOT NULL,
    "adjustment" INTEGER NOT NULL DEFAULT 0,
    "kills" INTEGER NOT NULL,
    "deaths" INTEGER NOT NULL,
    "damageDealt" REAL NOT NULL,
    "damageTaken" REAL NOT NULL,
    "vehicle" TEXT NOT NULL,
    "color" TEXT NOT NULL,
    "shots" INTEGER NOT NULL DEFAULT 0,
    "hits" INTEGER NOT NULL DEFAULT 0,
    "killsOf" JSONB,

    PRIMARY KEY ("missionId", "position"),
    CONSTRAINT "Score_missionId_fkey" FOREIGN KEY ("missionId") REFERENCES "Mission" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Score_pilotId_fkey" FOREIGN KEY ("pilotId") REFERENCES "Pilot" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Correction" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "missionId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "points" INTEGER NOT NULL,
    "reason" TEXT NOT NULL,
    "by" TEXT NOT NULL,
    "at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "undoneAt" DATETIME,
    CONSTRAINT "Correction_missionId_fkey" FOREIGN KEY ("missionId") REFERENCES "Mission" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SignUpSettings" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "isOpen" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "Pass" (
    "code" TEXT NOT NULL PRIMARY KEY,
    "pilotId" INTEGER NOT NULL,
    CONSTRAINT "Pass_pilotId_fkey" FOREIGN KEY ("pilotId") REFERENCES "Pilot" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SignUp" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "keyHash" TEXT NOT NULL,
    "state" TEXT NOT NULL DEFAULT 'waiting',
    "callsign" TEXT NOT NULL,
    "vehicle" TEXT NOT NULL,
    "experience" TEXT NOT NULL,
    "friendOf" TEXT,
    "pilotId" INTEGER,
    "missionId" INTEGER,
    "askedAt" DATETIME NOT NULL,
    CONSTRAINT "SignUp_pilotId_fkey" FOREIGN KEY ("pilotId") REFERENCES "Pilot" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "User" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "passwordHash" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "Session" (
    "secretHash" TEXT NOT NULL PRIMARY KEY,
    "userId" INTEGER NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Token" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "secretHash" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "LogEntry" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "who" TEXT NOT NULL,
    "what" TEXT NOT NULL,
    "searchKey" TEXT NOT NULL DEFAULT ''
);

-- CreateTable
CREATE TABLE "Receipt" (
    "keyHash" TEXT NOT NULL PRIMARY KEY,
    "at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "isDone" BOOLEAN NOT NULL DEFAULT false,
    "answerId" INTEGER
);

-- CreateTable
CREATE TABLE "Bay" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "autoLaunchSeconds" INTEGER,
    "pilotsMayChoose" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "Station" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "secretHash" TEXT NOT NULL,
    "defaultRole" TEXT NOT NULL,
    "bayId" INTEGER NOT NULL,
    "missionId" INTEGER,
    "eggRole" TEXT,
    "seat" INTEGER,
    "isSeated" BOOLEAN NOT NULL DEFAULT false,
    "outOfService" TEXT,
    "helpCalledAt" DATETIME,
    "isPrinter" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "Station_bayId_fkey" FOREIGN KEY ("bayId") REFERENCES "Bay" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Station_missionId_fkey" FOREIGN KEY ("missionId") REFERENCES "Mission" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Setup" (
    "stationId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "settings" JSONB NOT NULL,
    CONSTRAINT "Setup_stationId_fkey" FOREIGN KEY ("stationId") REFERENCES "Station" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StationFault" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "stationName" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "detail" TEXT,
    "at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "PrintJob" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "missionId" INTEGER NOT NULL,
    "stationId" INTEGER,
    "state" TEXT NOT NULL DEFAULT 'waiting',
    "since" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "PrintJob_missionId_fkey" FOREIGN KEY ("missionId") REFERENCES "Mission" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "PrintJob_stationId_fkey" FOREIGN KEY ("stationId") REFERENCES "Station" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Settings" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "venueName" TEXT NOT NULL,
    "venueAddress" TEXT,
    "timeZone" TEXT,
    "paper" TEXT NOT NULL DEFAULT 'a4',
    "director" TEXT NOT NULL DEFAULT 'foresight',
    "delaySeconds" INTEGER NOT NULL DEFAULT 6,
    "debriefStartSeconds" INTEGER NOT NULL DEFAULT 60,
    "debriefLengthSeconds" INTEGER NOT NULL DEFAULT 180,
    "watchOpen" BOOLEAN NOT NULL DEFAULT true,
    "autoTapes" BOOLEAN NOT NULL DEFAULT false,
    "tapeHeight" INTEGER NOT NULL DEFAULT 720
);

-- CreateTable
CREATE TABLE "VenueCameras" (
    "map" TEXT NOT NULL PRIMARY KEY,
    "text" TEXT NOT NULL,
    "savedAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Webhook" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "secret" TEXT NOT NULL,
    "events" JSONB NOT NULL,
    "isOn" BOOLEAN NOT NULL DEFAULT true,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "Delivery" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "webhookId" INTEGER NOT NULL,
    "eventId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "missionId" INTEGER,
    "at" DATETIME NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "state" TEXT NOT NULL DEFAULT 'waiting',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "refusals" INTEGER NOT NULL DEFAULT 0,
    "outcome" TEXT,
    "body" TEXT NOT NULL,
    CONSTRAINT "Delivery_webhookId_fkey" FOREIGN KEY ("webhookId") REFERENCES "Webhook" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Card_missionId_key" ON "Card"("missionId");

-- CreateIndex
CREATE UNIQUE INDEX "Card_uploadId_key" ON "Card"("uploadId");

-- CreateIndex
CREATE INDEX "Card_sha256_idx" ON "Card"("sha256");

-- CreateIndex
CREATE INDEX "Card_prunedAt_at_searchKey_missionId_uploadId_map_scenario_isPinned_idx" ON "Card"("prunedAt", "at", "searchKey", "missionId", "uploadId", "map", "scenario", "isPinned");

-- CreateIndex
CREATE INDEX "Card_prunedAt_isPinned_keptFrom_sizeBytes_missionId_idx" ON "Card"("prunedAt", "isPinned", "keptFrom", "sizeBytes", "missionId");

-- CreateIndex
CREATE INDEX "Card_prunedAt_map_mapTitle_idx" ON "Card"("prunedAt", "map", "mapTitle");

-- CreateIndex
CREATE INDEX "Card_prunedAt_scenario_scenarioTitle_idx" ON "Card"("prunedAt", "scenario", "scenarioTitle");

-- CreateIndex
CREATE INDEX "Tape_state_isWanted_queuedAt_idx" ON "Tape"("state", "isWanted", "queuedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Tape_missionId_callsign_key" ON "Tape"("missionId", "callsign");

-- CreateIndex
CREATE INDEX "LogbookEntry_missionId_idx" ON "LogbookEntry"("missionId");

-- CreateIndex
CREATE INDEX "LogbookEntry_pilotId_endedAt_missionId_idx" ON "LogbookEntry"("pilotId", "endedAt", "missionId");

-- CreateIndex
CREATE INDEX "LogbookEntry_endedAt_idx" ON "LogbookEntry"("endedAt");

-- CreateIndex
CREATE INDEX "Career_rating_missions_pilotId_idx" ON "Career"("rating" DESC, "missions" DESC, "pilotId");

-- CreateIndex
CREATE INDEX "StaleMission_endedAt_idx" ON "StaleMission"("endedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Mission_replayKey_key" ON "Mission"("replayKey");

-- CreateIndex
CREATE INDEX "Mission_state_endedAt_launchedAt_idx" ON "Mission"("state", "endedAt", "launchedAt");

-- CreateIndex
CREATE INDEX "Mission_bayId_state_endedAt_idx" ON "Mission"("bayId", "state", "endedAt");

-- CreateIndex
CREATE INDEX "Mission_launchedAt_idx" ON "Mission"("launchedAt");

-- CreateIndex
CREATE INDEX "Mission_partyId_idx" ON "Mission"("partyId");

-- CreateIndex
CREATE INDEX "Mission_repeatsId_idx" ON "Mission"("repeatsId");

-- CreateIndex
CREATE INDEX "CrewMember_pilotId_idx" ON "CrewMember"("pilotId");

-- CreateIndex
CREATE UNIQUE INDEX "Preset_nameKey_key" ON "Preset"("nameKey");

-- CreateIndex
CREATE INDEX "PartyMember_pilotId_idx" ON "PartyMember"("pilotId");

-- CreateIndex
CREATE UNIQUE INDEX "Pilot_callsignKey_key" ON "Pilot"("callsignKey");

-- CreateIndex
CREATE INDEX "Pilot_guest_sortKey_searchKey_idx" ON "Pilot"("guest", "sortKey", "searchKey");

-- CreateIndex
CREATE INDEX "Pilot_guest_createdAt_idx" ON "Pilot"("guest", "createdAt");

-- CreateIndex
CREATE INDEX "ReportDay_until_idx" ON "ReportDay"("until");

-- CreateIndex
CREATE INDEX "Score_pilotId_missionId_idx" ON "Score"("pilotId", "missionId");

-- CreateIndex
CREATE INDEX "Correction_missionId_idx" ON "Correction"("missionId");

-- CreateIndex
CREATE INDEX "Pass_pilotId_idx" ON "Pass"("pilotId");

-- CreateIndex
CREATE UNIQUE INDEX "SignUp_keyHash_key" ON "SignUp"("keyHash");

-- CreateIndex
CREATE INDEX "SignUp_pilotId_idx" ON "SignUp"("pilotId");

-- CreateIndex
CREATE INDEX "SignUp_state_askedAt_idx" ON "SignUp"("state", "askedAt");

-- CreateIndex
CREATE UNIQUE INDEX "User_nameKey_key" ON "User"("nameKey");

-- CreateIndex
CREATE UNIQUE INDEX "Token_secretHash_key" ON "Token"("secretHash");

-- CreateIndex
CREATE INDEX "LogEntry_at_idx" ON "LogEntry"("at");

-- CreateIndex
CREATE INDEX "LogEntry_who_at_idx" ON "LogEntry"("who", "at");

-- CreateIndex
CREATE INDEX "Receipt_at_idx" ON "Receipt"("at");

-- CreateIndex
CREATE UNIQUE INDEX "Station_address_key" ON "Station"("address");

-- CreateIndex
CREATE UNIQUE INDEX "Station_secretHash_key" ON "Station"("secretHash");

-- CreateIndex
CREATE INDEX "StationFault_at_idx" ON "StationFault"("at");

-- CreateIndex
CREATE INDEX "PrintJob_missionId_idx" ON "PrintJob"("missionId");

-- CreateIndex
CREATE INDEX "PrintJob_state_idx" ON "PrintJob"("state");

-- CreateIndex
CREATE INDEX "Delivery_webhookId_state_idx" ON "Delivery"("webhookId", "state");

-- CreateIndex
CREATE UNIQUE INDEX "Delivery_webhookId_eventId_key" ON "Delivery"("webhookId", "eventId");
