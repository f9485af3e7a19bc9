import { nameWords } from '../../profile/name-words.ts';

// What hospitals around the world call their identifying fields, where the name is not made of the
// words in vocabulary.ts. They are spelled as in a header, with `_` for a space that may be missing.

interface LocalNames {
  /** These have other meanings within a longer name. */
  readonly whole: string;
  readonly part: string;
}

/** Scripts without letter case may have no spaces either, so there a part may stand anywhere. */
function namesPattern({ whole, part }: LocalNames): RegExp {
  const anyName = (names: string): string =>
    names.trim().split(/\s+/).map(nameWords).join('|').replaceAll(' ', ' ?');
  return new RegExp(
    `^(?:${anyName(whole)})(?: \\d+)?$|(?<!\\p{Ll})(?:${anyName(part)})(?!\\p{Ll})`,
    'u',
  );
}

export const LOCAL_PERSON_NUMBER = namesPattern({
  whole: 'ur_no ur_number карты no_rm',
  part: `n_dossier no_dossier num_dossier numéro_de_dossier nº_historia n_historia no_historia
    num_historia historia_clínica id_pacjenta nr_pacjenta numer_pacjenta id_pacienta číslo_pacienta
    beteg_azonosító hasta_no hasta_id dosya_no id_пациента код_пациента номер_карты mã_bệnh_nhân
    患者番号 患者_id カルテ番号 患者编号 病人_id 住院号 门诊号 病历号 病案号 病歷號 환자번호 등록번호 رقم_المريض رقم_الملف`,
});

export const LOCAL_NATIONAL_ID = namesPattern({
  whole: 'fnr cns nie rut taj oib egn cnp nik amka',
  part: `fødselsnummer fodselsnummer henkilötunnus kennitala kvnr ahv_nr svnr rijksregisternummer niss insz
    cartão_sus cédula rodné_číslo taj_szám jmbg kimlik_no tckn снилс 身份证 身分證 주민등록번호 رقم_الهوية`,
});

export const LOCAL_PERSONAL_NAME = namesPattern({
  whole: 'adı adi имя όνομα 名 姓 名前 이름 الاسم nama nume meno név ime',
  part: `rufname zuname geburtsname mädchenname roepnaam geboortenaam meisjesnaam voorletters
    nom_d_usage nom_usuel nom_de_naissance nom_de_jeune_fille nom_marital prénoms nominativo
    no_mãe nm_mãe nome_mãe nome_da_mãe nome_pai nome_do_pai no_usuário no_paciente nombres
    tilltalsnamn mellomnavn kutsumanimi imię imiona nazwisko jméno příjmení priezvisko prezime
    vezetéknév keresztnév prenume soyad soyadı soyadi фамилия отчество фио прізвище επώνυμο họ_tên
    họ_và_tên nama_pasien 氏名 患者名 姓名 フリガナ 성명 환자명 اسم_المريض`,
});

export const LOCAL_BIRTH_DATE = namesPattern({
  whole: 'född født geboren',
  part: `né_e_le né_le née_le nato_il nata_il nato_a_il f_nac f_nacimiento syntymäpäivä syntymäpvm
    data_urodzenia data_ur datum_narození dátum_narodenia datum_rođenja születési_dátum születési_idő
    data_nașterii doğum_tarihi дата_рождения дата_народження γέννησης tanggal_lahir tgl_lahir
    ngày_sinh 生年月日 出生日期 생년월일 تاريخ_الميلاد`,
});

export const LOCAL_DEATH_DATE = namesPattern({
  whole: 'avliden verstorben overleden',
  part: `décédé_le décédé_e_le kuolinpäivä kuolinpvm data_zgonu datum_úmrtí dátum_úmrtia datum_smrti
    ölüm_tarihi дата_смерти 死亡日 사망일 تاريخ_الوفاة`,
});

export const LOCAL_POSTCODE = namesPattern({
  whole: 'c_p cap pc индекс',
  part: `kod_pocztowy psč irányítószám posta_kodu почтовый_индекс kode_pos 郵便番号 邮编 邮政编码 우편번호`,
});

export const LOCAL_ADDRESS = namesPattern({
  whole: 'rue calle rua cím',
  part: `anschrift domicilio logradouro morada gatuadress adress osoite katuosoite ulica ulice adresa
    lakcím adresi адрес alamat địa_chỉ 住所 地址 住址 주소 العنوان`,
});

export const LOCAL_PHONE = namesPattern({
  whole: 'cell contact handy portable tlf',
  part: 'mobil móvil celular cellulare puhelin puhelinnumero телефон 電話 电话 手机 전화',
});

export const LOCAL_FREE_TEXT = namesPattern({
  whole: 'huom',
  part: `bemerkung bemerkungen kommentar freitext notiz opmerking opmerkingen commentaire commentaires
    remarque observaciones comentario comentarios observação observações anteckning merknad uwagi
    poznámka megjegyzés примечание комментарий 備考 备注 비고 ملاحظات`,
});
