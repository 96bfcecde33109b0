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
CREATE TABLE "Settings" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "venueName" TEXT NOT NULL,
    "venueAddress" TEXT
);

-- CreateTable
CREATE TABLE "Pilot" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "callsign" TEXT NOT NULL,
    "callsignKey" TEXT NOT NULL,
    "name" TEXT,
    "email" TEXT,
    "searchKey" TEXT NOT NULL,
    "experience" TEXT,
    "vehicle" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "Bay" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL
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
    CONSTRAINT "Station_bayId_fkey" FOREIGN KEY ("bayId") REFERENCES "Bay" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Station_missionId_fkey" FOREIGN KEY ("missionId") REFERENCES "Mission" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Mission" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "state" TEXT NOT NULL DEFAULT 'scheduled',
    "bayId" INTEGER,
    "egg" TEXT NOT NULL,
    "outline" JSONB NOT NULL,
    "rated" BOOLEAN NOT NULL,
    "autoLaunchSeconds" INTEGER,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "startsAt" DATETIME,
    "launchedAt" DATETIME,
    "endedAt" DATETIME,
    "durationSeconds" REAL,
    CONSTRAINT "Mission_bayId_fkey" FOREIGN KEY ("bayId") REFERENCES "Bay" ("id") ON DELETE SET NULL ON UPDATE CASCADE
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
    "kills" INTEGER NOT NULL,
    "deaths" INTEGER NOT NULL,
    "damageDealt" REAL NOT NULL,
    "damageTaken" REAL NOT NULL,
    "vehicle" TEXT NOT NULL,
    "color" TEXT NOT NULL,

    PRIMARY KEY ("missionId", "position"),
    CONSTRAINT "Score_missionId_fkey" FOREIGN KEY ("missionId") REFERENCES "Mission" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Score_pilotId_fkey" FOREIGN KEY ("pilotId") REFERENCES "Pilot" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Spool" (
    "missionId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "bytes" BLOB NOT NULL,
    CONSTRAINT "Spool_missionId_fkey" FOREIGN KEY ("missionId") REFERENCES "Mission" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "User_nameKey_key" ON "User"("nameKey");

-- CreateIndex
CREATE UNIQUE INDEX "Token_secretHash_key" ON "Token"("secretHash");

-- CreateIndex
CREATE UNIQUE INDEX "Pilot_callsignKey_key" ON "Pilot"("callsignKey");

-- CreateIndex
CREATE UNIQUE INDEX "Station_address_key" ON "Station"("address");

-- CreateIndex
CREATE UNIQUE INDEX "Station_secretHash_key" ON "Station"("secretHash");

-- CreateIndex
CREATE INDEX "Mission_state_endedAt_idx" ON "Mission"("state", "endedAt");

-- CreateIndex
CREATE INDEX "Mission_bayId_state_endedAt_idx" ON "Mission"("bayId", "state", "endedAt");

-- CreateIndex
CREATE INDEX "Score_pilotId_idx" ON "Score"("pilotId");
