-- Whether the Practise panel asks for the cube, in a game that has it only on request.
ALTER TABLE practice_choices ADD COLUMN cube INTEGER NOT NULL DEFAULT 0;
