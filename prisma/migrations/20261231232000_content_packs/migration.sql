-- AlterTable
ALTER TABLE "Mission" ADD COLUMN "edition" TEXT;

-- CreateTable
CREATE TABLE "Pack" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "isOn" BOOLEAN NOT NULL,
    "uploadedAt" DATETIME NOT NULL,
    "zipSha256" TEXT NOT NULL,
    "zipBytes" INTEGER NOT NULL,
    "textSha256" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "SpoolAsset" (
    "cardId" INTEGER NOT NULL,
    "sha256" TEXT NOT NULL,

    PRIMARY KEY ("cardId", "sha256"),
    CONSTRAINT "SpoolAsset_cardId_fkey" FOREIGN KEY ("cardId") REFERENCES "Card" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Pack_name_key" ON "Pack"("name");

-- CreateIndex
CREATE INDEX "SpoolAsset_sha256_idx" ON "SpoolAsset"("sha256");
