# Upright sizes in millimetres. A paper is the default in the regions that it lists; the first is the default elsewhere.
a4: { name: A4, width: 210, height: 297 }
letter: { name: Letter, width: 215.9, height: 279.4, regions: [US, CA, MX, PR, PH, CL, CO, CR, DO, GT, PA, SV, VE] }
a3: { name: A3, width: 297, height: 420 }
legal: { name: Legal, width: 215.9, height: 355.6 }
