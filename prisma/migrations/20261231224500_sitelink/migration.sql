-- AlterTable
ALTER TABLE "Bay" ADD COLUMN "site" TEXT;
